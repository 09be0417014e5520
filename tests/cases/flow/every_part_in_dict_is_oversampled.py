import pandas as pd
from imblearn.over_sampling import RandomOverSampler
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def balanced(rows):
    sampler = RandomOverSampler(random_state=9)
    return sampler.fit_resample(rows.drop(columns="burst"), rows["burst"])  # expect: LK104


def main():
    pipes = pd.read_csv("data/pipes.csv")
    train, test = train_test_split(pipes, stratify=pipes["burst"], random_state=9)
    parts = {name: balanced(rows) for name, rows in {"train": train, "test": test}.items()}
    print(LogisticRegression().fit(*parts["train"]).score(*parts["test"]))


if __name__ == "__main__":
    main()
