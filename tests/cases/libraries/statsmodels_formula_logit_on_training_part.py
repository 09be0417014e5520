import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def main():
    voters = pd.read_csv("data/voters.csv")
    train, test = train_test_split(voters, stratify=voters["voted"], random_state=12)
    fitted = smf.logit("voted ~ age + distance + C(ward)", data=train).fit()
    print(fitted.summary(), fitted.prsquared)
    print(roc_auc_score(test["voted"], fitted.predict(test)))


if __name__ == "__main__":
    main()
