from pyspark.ml.classification import DecisionTreeClassifier
from pyspark.ml.evaluation import MulticlassClassificationEvaluator
from pyspark.ml.feature import Bucketizer, VectorAssembler
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.parquet("a")
cuts = df.approxQuantile("age", [0.0, 0.5, 1.0], 0.01)  # expect: LK101
df = Bucketizer(splits=cuts, inputCol="age", outputCol="band").transform(df)
df = VectorAssembler(inputCols=["band"], outputCol="features").transform(df)
train, test = df.randomSplit([0.8, 0.2], 1)
print(MulticlassClassificationEvaluator().evaluate(DecisionTreeClassifier().fit(train).transform(test)))
