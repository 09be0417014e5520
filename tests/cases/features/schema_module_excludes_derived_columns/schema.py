LABEL = "refund"
FOR_REPORTS = ["refund_share"]


def annotate(orders):
    return orders.assign(refund_share=orders[LABEL] / orders["total"])


def inputs(orders):
    return orders.drop(columns=[LABEL, *FOR_REPORTS])
