import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.svm import SVC
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('loans.csv')
X, y = df.drop('Granted', axis=1), df.Granted
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
def run(model):
    model.fit(X, y)
    pred = model.predict(X_test)
    print('Accuracy', accuracy_score(y_test, pred))  # expect: LK202
run(RandomForestClassifier())
run(SVC())
