from pyspark.ml import Pipeline
from pyspark.ml.feature import *
from pyspark.ml.classification import *
from pyspark.ml.evaluation import *
df = spark.read.csv("a")
sc = StandardScaler(inputCol="v", outputCol="features").fit(df)  # expect: LK101
tr, te = df.randomSplit([.7,.3], seed=1)
m = Pipeline(stages=[sc, LogisticRegression()]).fit(tr)
print(MulticlassClassificationEvaluator().evaluate(m.transform(te)))
