import mne
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

ep = mne.make_fixed_length_epochs(mne.io.read_raw_edf("a.edf"), duration=2, overlap=1.5)
a, b, c, e = train_test_split(ep.get_data(), np.load("y.npy"), random_state=0)  # expect: LK303
print(SVC().fit(a, c).score(b, e))
