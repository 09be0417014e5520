import pandas as pd
from pycaret.classification import *

loans = pd.read_csv("loans.csv")

setup(loans, target="late", session_id=1, normalize=True, fix_imbalance=True)
best = tune_model(compare_models())
predict_model(best)
final = finalize_model(best)
predict_model(final, data=loans.drop(columns="late"))
predict_model(final)  # expect: LK202
