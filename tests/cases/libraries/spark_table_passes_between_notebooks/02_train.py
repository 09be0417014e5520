# Databricks notebook source
from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator

train, test = spark.table("main.silver.loans").randomSplit([0.8, 0.2], seed=1)

# COMMAND ----------

display(BinaryClassificationEvaluator().evaluate(LogisticRegression().fit(train).transform(test)))
