from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.table("visits")
df.groupBy("patient_id").count().show()
a, b = df.select("patient_id").distinct().randomSplit([0.8, 0.2], 1)
train, test = df.join(a, "patient_id"), df.join(b, "patient_id")
print(BinaryClassificationEvaluator().evaluate(LogisticRegression().fit(train).transform(test)))
