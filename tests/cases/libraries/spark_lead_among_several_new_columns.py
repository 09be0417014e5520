from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as sf

spark = SparkSession.builder.appName("a").getOrCreate()
w = Window.partitionBy("shop").orderBy("date")
df = spark.table("sales").distinct()
df = df.withColumns({"near": sf.lead("visits", 1).over(w)})  # expect: LK106
df = VectorAssembler(inputCols=["near", "price"], outputCol="features").transform(df)
train, test = df.filter(sf.col("date") < "2024-01-01"), df.filter(sf.col("date") >= "2024-01-01")
print(RegressionEvaluator().evaluate(LinearRegression().fit(train).transform(test)))
