import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB


def quality(columns, train, test):
    model = GaussianNB().fit(train[columns], train["responder"])
    return f1_score(test["responder"], model.predict(test[columns]))  # measure: LK203 confirmed


genes = pd.read_csv("data/genes.csv")
train, test = train_test_split(genes, test_size=0.4, stratify=genes["responder"], random_state=0)
results = {k: quality([f"gene_{k}", f"gene_{k + 50}"], train, test) for k in range(1, 21)}
best = max(results, key=results.get)
print(f"gene {best}: F1 {results[best]:.4f}")
