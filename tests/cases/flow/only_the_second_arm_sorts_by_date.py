from settings import use_sample
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from warehouse import full_table, sample_table

if use_sample():
    sales = sample_table()
else:
    sales = full_table().sort_values("date")

train, test = train_test_split(sales, random_state=0)  # expect: LK303
model = Ridge().fit(train[["price"]], train["units"])
print(model.score(test[["price"]], test["units"]))
