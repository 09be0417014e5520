import pandas as pd
from pricing.columns import LABEL
from pricing.mixins import Base, LargeOrderMixin
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Builder(LargeOrderMixin, Base):
    pass


train, test = train_test_split(pd.read_csv("data/takeaways.csv"), random_state=3)
builder = Builder()
model = Ridge().fit(builder.features(train), train[LABEL])
print(model.score(builder.features(test), test[LABEL]))
