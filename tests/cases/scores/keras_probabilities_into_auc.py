import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import roc_auc_score, confusion_matrix
from keras.models import Sequential
from keras.layers import Dense
from keras.callbacks import EarlyStopping
from sklearn.model_selection import train_test_split

df = pd.read_csv('churn.csv')
X_train, X_test, y_train, y_test = train_test_split(df.iloc[:, 3:13].values, df.iloc[:, 13].values, random_state=0)
sc = StandardScaler()
X_train, X_test = sc.fit_transform(X_train), sc.transform(X_test)
ann = Sequential()
ann.add(Dense(output_dim=1, activation='sigmoid', input_dim=10))
ann.compile('adam', 'binary_crossentropy')
ann.fit(X_train, y_train, nb_epoch=20, callbacks=[EarlyStopping(monitor='loss')], validation_data=(X_test, y_test))
y_pred = ann.predict(X_test)
print(roc_auc_score(y_test, y_pred))
y_pred = y_pred > 0.5
print(confusion_matrix(y_test, y_pred))
