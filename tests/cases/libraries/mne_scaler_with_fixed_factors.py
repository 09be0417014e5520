import mne
from mne.decoding import Scaler, Vectorizer, cross_val_multiscore
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

epochs = mne.read_epochs("a-epo.fif")
X, y = epochs.get_data(), epochs.events[:, 2]
X = Scaler(epochs.info, scalings=dict(eeg=1e6)).fit_transform(X)
print(cross_val_multiscore(make_pipeline(Vectorizer(), LogisticRegression()), X, y, cv=5))
