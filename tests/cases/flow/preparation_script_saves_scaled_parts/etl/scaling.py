from scipy import stats


def standardise(table, columns):
    table[columns] = table[columns].apply(stats.zscore)  # expect: LK101
