import pandas as pd
from imblearn.pipeline import make_pipeline
from imblearn.under_sampling import NearMiss
from sklearn.metrics import recall_score
from sklearn.model_selection import train_test_split
from sklearn.svm import LinearSVC


def main():
    slopes = pd.read_csv("data/slopes.csv")
    train, test = train_test_split(slopes, test_size=0.3, stratify=None, random_state=1)  # expect: LK302
    model = make_pipeline(NearMiss(), LinearSVC(random_state=1))
    model.fit(train.drop(columns="avalanche"), train["avalanche"])
    print(recall_score(test["avalanche"], model.predict(test.drop(columns="avalanche"))))


if __name__ == "__main__":
    main()
