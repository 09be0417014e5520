import sys

import numpy as np

reads = np.loadtxt("reads.txt")
mixed = reads[np.random.permutation(len(reads))]  # expect: LK401
cut = int(0.8 * len(reads))
np.save(sys.argv[1] + ".train", mixed[:cut])
np.save(sys.argv[1] + ".test", mixed[cut:])
