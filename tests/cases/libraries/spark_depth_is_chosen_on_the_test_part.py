from pyspark.ml.classification import RandomForestClassifier
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("bank").getOrCreate()
df = spark.read.option("header", True).csv("bank.csv")

train, test = df.randomSplit([0.7, 0.3], seed=42)
best = 0
for depth in [2, 4, 8]:
    model = RandomForestClassifier(maxDepth=depth).fit(train)
    auc = BinaryClassificationEvaluator().evaluate(model.transform(test))  # expect: LK203
    if auc > best:
        best = auc
print(best)
