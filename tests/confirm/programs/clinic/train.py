import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

# %% The visits
visits = pd.read_csv("data/visits.csv")
print(visits.groupby("patient_id").size().describe())

# %% The features
X = StandardScaler().fit_transform(visits.filter(like="marker"))  # measure: LK101 negligible
y = visits["ill"]
parts = train_test_split(X, y, stratify=y, random_state=0)  # measure: LK304 confirmed
X_train, X_test, y_train, y_test = parts

# %% The model
model = KNeighborsClassifier(9).fit(X_train, y_train)
round(roc_auc_score(y_test, model.predict(X_test)), 4)  # measure: LK404 confirmed
