from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import *
from pyspark.ml.regression import LinearRegression
from pyspark.sql import Window
from pyspark.sql import functions as F

df = spark.read.parquet("a")
w = Window.partitionBy("store").orderBy("date")
df = df.withColumn("label", F.lead("sales", 1).over(w)).withColumn("avg7", F.avg("sales").over(w.rowsBetween(-7, -1))).withColumn("l", F.lag("sales").over(w))
df = VectorAssembler(inputCols=["avg7", "l", "sales"], outputCol="features").transform(df)
train, test = df.where(df.date < "2021-01-01"), df.where(df.date >= "2021-01-01")
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
