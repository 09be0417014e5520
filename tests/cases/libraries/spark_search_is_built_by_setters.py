from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.tuning import CrossValidator, ParamGridBuilder
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("a").getOrCreate()
df = spark.table("loans")
train, test = df.randomSplit([0.8, 0.2], seed=1)
lr = LogisticRegression()
grid = ParamGridBuilder().addGrid(lr.regParam, [0.1, 1]).build()
ev = BinaryClassificationEvaluator()
cv = CrossValidator().setEstimator(lr).setEvaluator(ev).setEstimatorParamMaps(grid).setNumFolds(5)
model = cv.fit(df)
print(ev.evaluate(model.transform(test)))  # expect: LK202
