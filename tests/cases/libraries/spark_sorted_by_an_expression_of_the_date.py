from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession
from pyspark.sql import functions as f

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.read.parquet("a").orderBy(f.desc("date"))
df = VectorAssembler(inputCols=["a"], outputCol="features").transform(df)
train, test = df.randomSplit([0.8, 0.2], 1)  # expect: LK303
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
