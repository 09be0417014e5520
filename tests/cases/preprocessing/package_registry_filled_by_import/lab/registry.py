class Registry:
    def __init__(self):
        self._items = {}
    def register(self, name):
        def add(item):
            self._items[name] = item
            return item
        return add
    def build(self, name, **options):
        if name not in self._items:
            raise KeyError(name)
        return self._items[name](**options)
STEPS = Registry()
