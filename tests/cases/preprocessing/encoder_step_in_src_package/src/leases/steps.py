import category_encoders as ce


class Encode:
    def __init__(self, columns):
        self.encoder = ce.CatBoostEncoder(cols=columns)

    def apply(self, X, y):
        return self.encoder.fit_transform(X, y)  # expect: LK101


class ZeroFill:
    def apply(self, X, y):
        return X.fillna(0)
