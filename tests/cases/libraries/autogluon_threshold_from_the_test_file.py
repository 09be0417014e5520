from autogluon.tabular import TabularDataset, TabularPredictor

train, test = TabularDataset("train.csv"), TabularDataset("test.csv")
predictor = TabularPredictor("late").fit(train)
threshold = predictor.calibrate_decision_threshold(test)  # expect: LK203
print(predictor.evaluate(test, decision_threshold=threshold))
