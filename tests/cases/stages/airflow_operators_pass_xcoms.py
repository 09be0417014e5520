import pandas as pd
from airflow import DAG
from airflow.operators.python import PythonOperator
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def fill(source, ti):
    wells = pd.read_csv(source)
    wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
    wells.to_csv("/tmp/filled.csv")
    ti.xcom_push(key="table", value="/tmp/filled.csv")


def judge(**context):
    wells = pd.read_csv(context["ti"].xcom_pull(task_ids="fill", key="table"))
    train, test = train_test_split(wells, random_state=0)
    print(Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"]))


with DAG("wells"):
    second = PythonOperator(task_id="judge", python_callable=judge)
    first = PythonOperator(task_id="fill", python_callable=fill, op_kwargs={"source": "wells.csv"})
    first >> second
