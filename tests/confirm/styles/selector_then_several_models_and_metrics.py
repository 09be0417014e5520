import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_validate
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder")
X = SelectKBest(f_classif, k=30).fit_transform(genes, y)  # measure: LK102 confirmed

folds = KFold(3, shuffle=True, random_state=0)
for name, model in {"bayes": GaussianNB(), "logit": LogisticRegression()}.items():
    result = cross_validate(model, X, y, cv=folds, scoring=["accuracy", "f1"])
    print(name, f"F1 {result['test_f1'].mean():.4f} accuracy {result['test_accuracy'].mean():.4f}")
