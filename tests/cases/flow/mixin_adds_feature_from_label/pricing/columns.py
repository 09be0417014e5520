LABEL = "total"
