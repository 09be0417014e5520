import pandas as pd
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score

df = pd.read_csv('moths.csv')
df['is_train'] = np.random.uniform(0, 1, len(df)) <= .75  # expect: LK401
train, test = df[df['is_train'] == True], df[df['is_train'] == False]
features = df.columns[:4]
clf = RandomForestClassifier(random_state=0)
clf.fit(train[features], train['kind'])
preds = clf.predict(test[features])
print(accuracy_score(test['kind'], preds))
