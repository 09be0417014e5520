from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.tuning import CrossValidator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.table("visits")
df.groupBy("patient_id").count().show()
m = CrossValidator(estimator=LogisticRegression(), evaluator=BinaryClassificationEvaluator(), foldCol="fold").fit(df)
m.bestModel.write().overwrite().save("m")
