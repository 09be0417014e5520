from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

df = df.withColumn("spend", F.col("label") * F.col("price"))  # expect: LK105
assemble = VectorAssembler(inputCols=["age", "spend", "label"], outputCol="features")  # expect: LK105
train, test = assemble.transform(df).randomSplit([0.7, 0.3], seed=42)
model = LogisticRegression().fit(train)
print(BinaryClassificationEvaluator().evaluate(model.transform(test)))
