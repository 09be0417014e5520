from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator, MulticlassClassificationEvaluator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

train, test = df.randomSplit([0.7, 0.3], seed=42)
predicted = LogisticRegression().fit(train).transform(test)
print(MulticlassClassificationEvaluator(metricName="f1").evaluate(predicted))
print(BinaryClassificationEvaluator(rawPredictionCol="prediction").evaluate(predicted))  # expect: LK404
