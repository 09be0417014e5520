import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder

class Codes:
    def __init__(self):
        self.encoders = {}
    def apply(self, rows):
        rows = rows.copy()
        for column in rows.select_dtypes("object").columns:
            if column not in self.encoders:
                self.encoders[column] = LabelEncoder()
                rows[column] = self.encoders[column].fit_transform(rows[column])
            else:
                rows[column] = self.encoders[column].transform(rows[column])
        return rows
bakeries = pd.read_csv("data/bakeries.csv")
X, y = bakeries.drop(columns="waste"), bakeries["waste"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
codes = Codes()
model = Ridge().fit(codes.apply(X_train), y_train)
print(model.score(codes.apply(X_test), y_test))
