import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import seaborn as sns
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv('taxis.csv')
df.sample(5)
sns.pairplot(df.sample(1000))
peek = df.iloc[np.random.permutation(len(df))[:200]]
plt.scatter(peek.km, peek.fare)
X_train, X_test, y_train, y_test = train_test_split(df[['km', 'riders']], df.fare, random_state=42)
m = LinearRegression().fit(X_train, y_train)
print(m.score(X_test, y_test))
print(pd.DataFrame({'real': y_test, 'pred': m.predict(X_test)}).sample(10))
