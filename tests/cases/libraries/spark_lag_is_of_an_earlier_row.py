from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

prices = SparkSession.builder.getOrCreate().read.parquet("prices")
prices = prices.withColumn("before", F.lag("close", 1).over(Window.orderBy("day")))
packed = VectorAssembler(inputCols=["open", "before"], outputCol="features").transform(prices)
LinearRegression(labelCol="close").fit(packed)
