import mne
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

parts, labels = [], []
for subject in range(1, 10):
    e = mne.read_epochs(f"s{subject}-epo.fif")
    parts.append(e.get_data())
    labels.append(e.events[:, 2])
X, y = np.concatenate(parts), np.concatenate(labels)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)  # expect: LK304
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
