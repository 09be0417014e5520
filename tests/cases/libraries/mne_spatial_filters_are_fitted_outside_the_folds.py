import mne
from mne.decoding import CSP, Vectorizer, cross_val_multiscore
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

raw = mne.io.read_raw_fif("subject.fif").filter(7, 30)
epochs = mne.Epochs(raw, mne.find_events(raw), tmin=-1, tmax=4)
X, y = epochs.copy().crop(1, 2).get_data(), epochs.events[:, -1] - 2

print(cross_val_score(make_pipeline(CSP(), LinearDiscriminantAnalysis()), X, y))
print(cross_val_multiscore(LinearDiscriminantAnalysis(), Vectorizer().fit_transform(X), y))
print(cross_val_multiscore(LinearDiscriminantAnalysis(), CSP().fit_transform(X, y), y))  # expect: LK102
