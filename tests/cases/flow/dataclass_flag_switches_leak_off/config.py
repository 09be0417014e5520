from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    reduce_first: bool = True
    seed: int | None = None


RELEASE = Config(reduce_first=False, seed=10)
