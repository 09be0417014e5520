import pandas as pd
from sklearn.cluster import KMeans
from toolbox import scale_all

clubs = pd.read_csv("data/clubs.csv")
print(KMeans(5, random_state=0).fit_predict(scale_all(clubs.drop(columns="fees"))))
