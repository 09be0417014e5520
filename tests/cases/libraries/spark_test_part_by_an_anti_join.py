from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.parquet("a").cache()
train = df.sample(0.8, seed=1)
test = df.join(train, on="id", how="left_anti")
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
