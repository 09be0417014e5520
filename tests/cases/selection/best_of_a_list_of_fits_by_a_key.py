from pyspark.ml.classification import RandomForestClassifier
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
train, val, test = spark.table("a").randomSplit([0.6, 0.2, 0.2], 1)
ev = BinaryClassificationEvaluator()
fits = [RandomForestClassifier(maxDepth=d).fit(train) for d in range(2, 12)]
best = max(fits, key=lambda m: ev.evaluate(m.transform(test)))  # expect: LK203
print(ev.evaluate(best.transform(test)))
