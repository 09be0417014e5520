from pyspark.ml import Pipeline
from pyspark.ml.classification import LogisticRegression
from pyspark.ml.feature import StandardScaler, StringIndexer, VectorAssembler
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

stages = [StringIndexer(inputCol=name, outputCol=name + "_index") for name in ["job", "town"]]
stages += [VectorAssembler(inputCols=["job_index", "town_index", "age"], outputCol="raw"), StandardScaler().setInputCol("raw").setOutputCol("features")]
prepared = Pipeline().setStages(stages).fit(df).transform(df).select("features", "label")  # expect: LK101
train, test = prepared.randomSplit([0.7, 0.3], 42)
predicted = LogisticRegression().fit(train).transform(test)
print(predicted.filter(predicted.label == predicted.prediction).count() / predicted.count())
