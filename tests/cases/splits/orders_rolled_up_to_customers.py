import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

orders = pd.read_csv('orders.csv')
people = pd.read_csv('people.csv')
agg = orders.groupby('customer_id').agg({'amount': ['mean', 'max', 'count']})
agg.columns = ['avg', 'top', 'n']
df = people.merge(agg.reset_index(), on='customer_id', how='left').fillna(0)
X_train, X_test, y_train, y_test = train_test_split(df.drop(['customer_id', 'left'], axis=1), df.left, random_state=7)
m = RandomForestClassifier().fit(X_train, y_train)
print(m.score(X_test, y_test))
