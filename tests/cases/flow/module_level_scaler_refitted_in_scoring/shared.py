from sklearn.preprocessing import StandardScaler

scaler = StandardScaler()
