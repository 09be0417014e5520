import pandas as pd
from sklearn.preprocessing import LabelEncoder
from sklearn.svm import SVC
from sklearn.naive_bayes import GaussianNB
from sklearn.metrics import accuracy_score, classification_report, confusion_matrix
from sklearn.model_selection import train_test_split

df = pd.read_csv('toadstools.csv').apply(LabelEncoder().fit_transform)
X_train, X_test, y_train, y_test = train_test_split(df.iloc[:, 1:], df.iloc[:, 0], random_state=6)
def show(m):
    m.fit(X_train, y_train)
    p = m.predict(X_test)
    print(accuracy_score(p, y_test))
    print(confusion_matrix(p, y_test))
    print(classification_report(p, y_test))  # expect: LK405
for m in (GaussianNB(), SVC()):
    show(m)
