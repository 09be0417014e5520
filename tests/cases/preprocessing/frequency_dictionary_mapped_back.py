import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('vans.csv')
for col in ['make', 'town']:
    freq = df[col].value_counts().to_dict()  # expect: LK101
    df[col] = df[col].map(freq)
y = df.pop('price')
X_train, X_test, y_train, y_test = train_test_split(df, y, random_state=7)
m = RandomForestRegressor().fit(X_train, y_train)
print(r2_score(y_test, m.predict(X_test)))
