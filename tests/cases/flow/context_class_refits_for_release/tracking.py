import time


class Run:
    def __enter__(self):
        self.started, self.values = time.monotonic(), {}
        return self

    def record(self, **values):
        self.values |= values

    def __exit__(self, *error):
        print(self.values, time.monotonic() - self.started)
