def moved(series, steps):
    return series.shift(steps)


def frame(port):
    port = port.sort_values("date")
    port["change"] = port["queue"] - moved(port["queue"], 1)
    port["next"] = moved(port["queue"], -1)
    port = port.dropna()
    port["grows"] = (port["next"] > port["queue"]).astype(int)
    return port.drop(columns=["date", "next"])
