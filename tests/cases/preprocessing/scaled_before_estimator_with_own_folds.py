import pandas as pd
from sklearn.linear_model import LassoCV
from sklearn.model_selection import KFold, cross_val_score
from sklearn.preprocessing import StandardScaler


def main():
    resins = pd.read_csv("data/resins.csv")
    y = resins.pop("viscosity")
    X = StandardScaler().fit_transform(resins)  # expect: LK102
    model = LassoCV(cv=KFold(5, shuffle=True, random_state=0))
    scores = cross_val_score(model, X, y, cv=KFold(10, shuffle=True, random_state=1))
    print(f"{scores.mean():.3f} +/- {scores.std():.3f}")


if __name__ == "__main__":
    main()
