from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

rare = df.filter(F.col("label") == 1).sample(True, 5.0, 1)  # expect: LK104
train, test = df.filter(F.col("label") == 0).unionAll(rare).randomSplit([0.7, 0.3], seed=42)
print(BinaryClassificationEvaluator().evaluate(LogisticRegression().fit(train).transform(test)))
