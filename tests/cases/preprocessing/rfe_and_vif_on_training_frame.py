import pandas as pd
import numpy as np
import statsmodels.api as sm
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler
from sklearn.linear_model import LinearRegression
from sklearn.feature_selection import RFE
from sklearn.metrics import r2_score

from statsmodels.stats.outliers_influence import variance_inflation_factor
np.random.seed(0)
df_train, df_test = train_test_split(pd.read_csv('bikes.csv'), train_size=0.7)
num = ['temp', 'wind', 'cnt']
scaler = MinMaxScaler()
df_train[num] = scaler.fit_transform(df_train[num])
y_train = df_train.pop('cnt')
col = df_train.columns[RFE(LinearRegression(), 8).fit(df_train, y_train).support_]
lm = sm.OLS(y_train, sm.add_constant(df_train[col])).fit()
print([variance_inflation_factor(df_train[col].values, i) for i in range(8)])
print(r2_score(y_train, lm.predict(sm.add_constant(df_train[col]))))
df_test[num] = scaler.transform(df_test[num])
y_test = df_test.pop('cnt')
print(r2_score(y_test, lm.predict(sm.add_constant(df_test[col]))))
