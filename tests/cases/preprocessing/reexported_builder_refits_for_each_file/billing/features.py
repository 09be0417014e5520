from sklearn.preprocessing import OneHotEncoder


def design(table):
    encoder = OneHotEncoder(handle_unknown="ignore")
    return encoder.fit_transform(table[["plan", "region"]]), table["disputed"]  # expect: LK103
