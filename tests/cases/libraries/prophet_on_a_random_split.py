import pandas as pd
from prophet import Prophet
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")

train, test = train_test_split(sales, random_state=0)  # expect: LK303
print(mean_absolute_error(test.y, Prophet().fit(train).predict(test).yhat))
