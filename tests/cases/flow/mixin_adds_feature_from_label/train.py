import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from pricing.columns import LABEL
from pricing.mixins import Base, LargeOrderMixin


class Builder(LargeOrderMixin, Base):
    pass


train, test = train_test_split(pd.read_csv("data/takeaways.csv"), random_state=3)
builder = Builder()
model = Ridge().fit(builder.features(train), train[LABEL])
print(model.score(builder.features(test), test[LABEL]))
