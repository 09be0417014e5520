import io

import boto3
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

answer = boto3.client("s3").get_object(Bucket="lake", Key="wells/filled.csv")
wells = pd.read_csv(io.BytesIO(answer["Body"].read()))
train, test = train_test_split(wells, random_state=0)
model = Ridge().fit(train[["depth"]], train["flow"])
print(model.score(test[["depth"]], test["flow"]))
