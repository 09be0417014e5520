import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.linear_model import Ridge
from sklearn.model_selection import ShuffleSplit, cross_validate
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def main():
    flats = pd.read_csv("data/lettings.csv")
    y = flats.pop("deposit")
    front = ColumnTransformer([("n", StandardScaler(), ["area"]), ("c", OneHotEncoder(), ["borough"])])
    print(front.fit_transform(flats).shape, front.get_feature_names_out())
    model = Pipeline([("front", front), ("ridge", Ridge())])
    result = cross_validate(model, flats, y, cv=ShuffleSplit(10, random_state=0))
    print(pd.DataFrame(result).agg(["mean", "std"]))


if __name__ == "__main__":
    main()
