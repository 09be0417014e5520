from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.table("loans")
train = df.sampleBy("label", {0: 0.8, 1: 0.8})  # expect: LK401
test = df.subtract(train)
print(BinaryClassificationEvaluator().evaluate(LogisticRegression().fit(train).transform(test)))
