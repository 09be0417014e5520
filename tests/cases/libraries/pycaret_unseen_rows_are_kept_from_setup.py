import pandas as pd
from pycaret.classification import *

loans = pd.read_csv("loans.csv")

known = loans.sample(frac=0.9, random_state=1)
unseen = loans.drop(known.index)
setup(data=known, target="late", session_id=1)
print(predict_model(finalize_model(create_model("lr")), data=unseen))
