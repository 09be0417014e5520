import pandas as pd
from pycaret.classification import *

loans = pd.read_csv("loans.csv")

loans["income"] = loans["income"].fillna(loans["income"].median())  # expect: LK101
experiment = ClassificationExperiment()
experiment.setup(loans, target="late")  # expect: LK401
experiment.predict_model(experiment.create_model("rf"))
