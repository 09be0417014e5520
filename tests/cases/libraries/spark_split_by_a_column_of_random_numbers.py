from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession
from pyspark.sql.functions import col, rand

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.table("a").withColumn("r", rand())  # expect: LK401
train, test = df.where(col("r") < 0.8), df.where(col("r") >= 0.8)
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
