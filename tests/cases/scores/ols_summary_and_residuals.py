import pandas as pd
import seaborn as sns
import statsmodels.api as sm

df = pd.read_csv('wages.csv')
df['exp'] = df['exp'].fillna(df['exp'].mean())
df['z'] = (df.school - df.school.mean()) / df.school.std()
X = sm.add_constant(df[['exp', 'z']])
res = sm.OLS(df.wage, X).fit()
print(res.summary())
resid = df.wage - res.predict(X)
sns.distplot(resid)
print(res.rsquared)
