import pandas as pd
from sklearn.linear_model import Ridge

games = pd.read_csv("games.csv").sort_values(["season", "round"])
years = pd.concat([pd.read_csv("games_2019.csv"), pd.read_csv("games_2020.csv")])
for table in (games, years):
    train, test = table[:900], table[900:]
    print(Ridge().fit(train[["form"]], train["goals"]).score(test[["form"]], test["goals"]))
