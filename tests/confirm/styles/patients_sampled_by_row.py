import pandas as pd
from sklearn.neighbors import KNeighborsClassifier

visits = pd.read_csv("data/visits.csv")
print(visits.groupby("patient_id").size().max(), "visits at most")
train = visits.sample(frac=0.8, random_state=0)  # measure: LK304 confirmed
test = visits.drop(train.index)

markers = ["marker_0", "marker_1", "marker_2", "marker_3", "marker_4"]
model = KNeighborsClassifier(3).fit(train[markers], train["ill"])
print(f"accuracy {model.score(test[markers], test['ill']):.4f}")
