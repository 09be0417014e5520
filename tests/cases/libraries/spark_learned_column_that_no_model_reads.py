from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.feature import StandardScaler, StringIndexer, VectorAssembler
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

df = StringIndexer(inputCol="job", outputCol="job_index").fit(df).transform(df)
df = VectorAssembler(inputCols=["job_index", "age"], outputCol="features").transform(df)
df = StandardScaler(inputCol="features", outputCol="scaled").fit(df).transform(df)
train, test = df.sample(0.5, 7).randomSplit([0.7, 0.3], seed=42)
print(BinaryClassificationEvaluator().evaluate(LogisticRegression().fit(train).transform(test)))
