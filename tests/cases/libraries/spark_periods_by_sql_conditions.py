from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import *
from pyspark.ml.regression import LinearRegression

df = spark.read.parquet("a")
df = MinMaxScaler(inputCol="v", outputCol="features").fit(df).transform(df)  # expect: LK101
train, test = df.filter("year < 2021"), df.filter("year >= 2021")
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
