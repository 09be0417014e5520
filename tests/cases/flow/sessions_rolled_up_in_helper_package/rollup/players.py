def per_player(sessions):
    grouped = sessions.groupby("user_id")
    table = grouped.agg(typical=("minutes", "mean"), longest=("minutes", "max"))
    table["sessions"] = grouped.size()
    return table
