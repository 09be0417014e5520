from sklearn.model_selection import GroupKFold, KFold

SPLITTERS = {
    "rows": lambda: KFold(5, shuffle=True, random_state=0),
    "people": lambda: GroupKFold(5),
}


def get(name):
    return SPLITTERS[name]()
