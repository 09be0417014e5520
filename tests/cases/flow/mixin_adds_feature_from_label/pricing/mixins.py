from .columns import LABEL


class Base:
    def features(self, orders):
        return orders[["items", "distance"]].copy()


class LargeOrderMixin:
    def features(self, orders):
        out = super().features(orders)
        out["large"] = (orders[LABEL] > 100).astype(int)  # expect: LK105
        return out
