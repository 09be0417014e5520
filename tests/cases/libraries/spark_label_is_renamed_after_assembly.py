from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.csv("a.csv")
va = VectorAssembler(inputCols=[c for c in df.columns if c not in ("id", "price")], outputCol="features")
df = va.transform(df).withColumnRenamed("price", "label")
train, test = df.randomSplit([0.8, 0.2], 1)
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
