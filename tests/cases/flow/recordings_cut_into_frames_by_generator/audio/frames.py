import numpy as np
import pandas as pd


def frames(index_path):
    for row in pd.read_csv(index_path).itertuples():
        sound = np.load(f"data/recordings/{row.recording_id}.npy")
        for piece in np.array_split(sound, 20):
            yield {"loudness": piece.std(), "peak": piece.max(), "whale": row.whale}
