from sklearn import datasets
from sklearn.linear_model import LogisticRegression


def main():
    flowers = datasets.load_iris(as_frame=True).frame
    train, test = flowers.iloc[:120], flowers.iloc[120:]  # expect: LK301
    print(len(train), len(test))
    model = LogisticRegression(max_iter=300)
    model.fit(train.drop(columns="target"), train["target"])
    print(model.score(test.drop(columns="target"), test["target"]))


if __name__ == "__main__":
    main()
