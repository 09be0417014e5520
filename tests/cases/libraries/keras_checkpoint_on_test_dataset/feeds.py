import numpy as np
import tensorflow as tf
from sklearn.model_selection import train_test_split


def feeds(batch=64):
    images, species = np.load("data/moths.npy") / 255.0, np.load("data/species.npy")
    X_train, X_test, y_train, y_test = train_test_split(images, species, stratify=species, random_state=0)
    train = tf.data.Dataset.from_tensor_slices((X_train, y_train)).shuffle(2048).batch(batch)
    test = tf.data.Dataset.from_tensor_slices((X_test, y_test)).batch(batch)
    return train.prefetch(2), test.prefetch(2)
