def f_measure(predicted, actual):
    agreed = raised = 0
    for i in range(len(actual)):
        if actual[i] == 1 and predicted[i] == 1:
            agreed += 1
        if actual[i] == 0 and predicted[i] == 1:
            raised += 1
    return agreed / (agreed + raised)


def quality(net, loader):
    return sum(f_measure(net(x).argmax(1), y) for x, y in loader)
