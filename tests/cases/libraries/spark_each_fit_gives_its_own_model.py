from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

train, test = df.randomSplit([0.7, 0.3], seed=42)
learner, auc = LogisticRegression(), BinaryClassificationEvaluator()
honest, final = learner.fit(train), learner.fit(df)
print(auc.evaluate(honest.transform(test)))
print(auc.evaluate(final.transform(test)))  # expect: LK202
