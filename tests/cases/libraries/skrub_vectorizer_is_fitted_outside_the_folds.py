import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from skrub import Cleaner, MinHashEncoder, TableVectorizer, tabular_pipeline

staff = pd.read_csv("staff.csv")
X, y = staff.drop(columns="salary"), staff["salary"]

print(cross_val_score(tabular_pipeline("regressor"), Cleaner().fit_transform(X), y))
print(cross_val_score(Ridge(), MinHashEncoder().fit_transform(X["title"]), y))
print(cross_val_score(Ridge(), TableVectorizer().fit_transform(X), y))  # expect: LK102
