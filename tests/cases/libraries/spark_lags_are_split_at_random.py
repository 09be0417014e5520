from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

df = df.withColumn("before", F.lag("sales", 1).over(Window.orderBy("date")))
train, test = VectorAssembler(inputCols=["before"], outputCol="features").transform(df).randomSplit([0.7, 0.3], seed=42)  # expect: LK303
print(BinaryClassificationEvaluator().evaluate(LogisticRegression().fit(train).transform(test)))
