import pandas as pd
from pycaret.regression import create_model, finalize_model, get_config, setup
from sklearn.metrics import r2_score

setup(pd.read_csv("a.csv"), target="y", session_id=1)
m = finalize_model(create_model("rf"))
print(r2_score(get_config("y_test"), m.predict(get_config("X_test"))))  # expect: LK202
