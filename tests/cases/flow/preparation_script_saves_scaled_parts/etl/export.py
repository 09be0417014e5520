from pathlib import Path


def save(folder, **parts):
    for name, rows in parts.items():
        rows.to_parquet(Path(folder) / f"{name}.parquet")
