import io

import boto3
import pandas as pd

wells = pd.read_csv("wells.csv")
wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
buffer = io.StringIO()
wells.to_csv(buffer)
boto3.client("s3").put_object(Bucket="lake", Key="wells/filled.csv", Body=buffer.getvalue())
