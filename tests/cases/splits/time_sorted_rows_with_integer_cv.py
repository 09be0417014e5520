import pandas as pd
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.model_selection import cross_validate


def main():
    fixtures = pd.read_csv("data/matches.csv")
    fixtures["kickoff"] = pd.to_datetime(fixtures["kickoff"])
    fixtures = fixtures.sort_values(by=["kickoff"])
    X, y = fixtures[["home_form", "away_form"]], fixtures["home_win"]
    result = cross_validate(GradientBoostingClassifier(random_state=0), X, y, cv=5)  # expect: LK303
    print(result["test_score"].mean(), result["test_score"].std())


if __name__ == "__main__":
    main()
