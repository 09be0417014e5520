from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import GBTRegressor
from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as sf

spark = SparkSession.builder.appName("a").getOrCreate()
w = Window.partitionBy("shop").orderBy("date")
df = spark.table("a").withColumn("m", sf.avg("visits").over(w.rowsBetween(Window.currentRow, Window.unboundedFollowing)))  # expect: LK106
df = VectorAssembler(inputCols=["m"], outputCol="features").transform(df)
train, test = df.filter(df.date < "2024-01-01"), df.filter(df.date >= "2024-01-01")
print(RegressionEvaluator().evaluate(GBTRegressor().fit(train).transform(test)))
