from pyspark.ml import Pipeline
from pyspark.ml.classification import RandomForestClassifier
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.feature import StandardScaler, StringIndexer, VectorAssembler
from pyspark.ml.tuning import CrossValidator, ParamGridBuilder
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

train, test = df.randomSplit([0.8, 0.2], seed=1)
forest = RandomForestClassifier(featuresCol="scaled")
pipeline = Pipeline(stages=[StringIndexer(inputCol="deposit", outputCol="label"), VectorAssembler(inputCols=["age", "balance"], outputCol="raw"), StandardScaler(inputCol="raw", outputCol="scaled"), forest])
grid = ParamGridBuilder().addGrid(forest.maxDepth, [3, 6]).build()
auc = BinaryClassificationEvaluator()
tuned = CrossValidator(estimator=pipeline, estimatorParamMaps=grid, evaluator=auc).fit(train)
print(auc.evaluate(tuned.transform(train)), auc.evaluate(tuned.bestModel.transform(test)))
