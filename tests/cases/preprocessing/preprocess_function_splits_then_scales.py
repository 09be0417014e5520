import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

def preprocess_inputs(df):
    df = df.copy()
    y = df['kind']
    X = df.drop('kind', axis=1)
    X['mass'] = X['mass'].fillna(X['mass'].mean())  # expect: LK101
    X_train, X_test, y_train, y_test = train_test_split(X, y, train_size=0.7, shuffle=True, random_state=1)
    scaler = StandardScaler().fit(X_train)
    return scaler.transform(X_train), scaler.transform(X_test), y_train, y_test
X_train, X_test, y_train, y_test = preprocess_inputs(pd.read_csv('moths.csv'))
for name, model in {'  LR': LogisticRegression(), ' SVM': SVC()}.items():
    print(name + ': {:.2f}%'.format(model.fit(X_train, y_train).score(X_test, y_test) * 100))
