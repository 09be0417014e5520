# Databricks notebook source
from pyspark.ml.feature import StandardScaler

df = spark.read.table("main.raw.loans")
df = StandardScaler(inputCol="raw", outputCol="features").fit(df).transform(df)  # expect: LK101
df.write.mode("overwrite").saveAsTable("main.silver.loans")
