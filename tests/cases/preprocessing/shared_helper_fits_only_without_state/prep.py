def standardise(rows, stats=None):
    if stats is None:
        stats = {"centre": rows.mean(axis=0), "spread": rows.std(axis=0)}
    return (rows - stats["centre"]) / stats["spread"], stats
