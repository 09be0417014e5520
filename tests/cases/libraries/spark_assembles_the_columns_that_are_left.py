from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.csv("a.csv")
names = df.columns
names.remove("label")
df = VectorAssembler(inputCols=names, outputCol="features").transform(df)
train, test = df.randomSplit([0.8, 0.2], 1)
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
other = spark.read.csv("b.csv")
other = VectorAssembler(inputCols=other.drop("id", "label").columns, outputCol="features").transform(other)
train, test = other.randomSplit([0.8, 0.2], 1)
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
