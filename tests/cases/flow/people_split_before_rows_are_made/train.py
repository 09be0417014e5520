import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC
from strokes import rows_of


def main():
    people = pd.read_csv("data/writers.csv")
    train, test = map(rows_of, train_test_split(people, stratify=people["handed"], random_state=3))
    print(SVC().fit(*train).score(*test))


if __name__ == "__main__":
    main()
