from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import RandomForestRegressor
from pyspark.sql import SparkSession
from pyspark.sql import functions as f

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.parquet("a")
df = df.withColumn("per_m2", f.round(f.col("price") / f.col("area"), 2))  # expect: LK105
df = VectorAssembler(inputCols=["per_m2", "area"], outputCol="features").transform(df)
train, test = df.randomSplit([0.8, 0.2], 1)
print(RegressionEvaluator(labelCol="price").evaluate(RandomForestRegressor(labelCol="price").fit(train).transform(test)))
