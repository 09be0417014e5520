import numpy as np
from linkpred import Embedder
from sklearn.cluster import KMeans

links = np.load("links.npy")
order = list(range(len(links)))
np.random.shuffle(order)  # expect: LK401
val_links, test_links = links[order[:100]], links[order[100:300]]
KMeans(random_state=0).fit(np.load("towns.npy"))
Embedder(leave_out=[val_links, test_links]).run()
