from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.csv("a.csv", header=True, inferSchema=True)
df = VectorAssembler(inputCols=df.columns, outputCol="features").transform(df)  # expect: LK105
train, test = df.randomSplit([0.8, 0.2], 1)
print(RegressionEvaluator(labelCol="price").evaluate(LinearRegression(labelCol="price").fit(train).transform(test)))
