from autogluon.tabular import TabularDataset, TabularPredictor
from sklearn.metrics import roc_auc_score

train, test = TabularDataset("train.csv"), TabularDataset("test.csv")
predictor = TabularPredictor(label="late").fit(train, time_limit=60)
print(predictor.leaderboard(test))
print(roc_auc_score(test["late"], predictor.predict(test.drop(columns="late"))))  # expect: LK404
