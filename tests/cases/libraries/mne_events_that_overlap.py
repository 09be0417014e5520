import mne
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

raw = mne.io.read_raw_fif("a.fif")
events = mne.make_fixed_length_events(raw, duration=2, overlap=1.5)
epochs = mne.Epochs(raw, events, tmin=0, tmax=2)
X, y = epochs.get_data().var(-1), epochs.events[:, 2]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK303
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
