from pyspark.ml.classification import LogisticRegression
from pyspark.ml.feature import VectorAssembler
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

age = df.select(F.mean("age")).collect()[0][0]  # expect: LK101
df = df.na.fill({"age": age})
train, test = VectorAssembler(inputCols=["age"], outputCol="features").transform(df).randomSplit([0.7, 0.3], seed=42)
print(LogisticRegression().fit(train).evaluate(test).accuracy)
