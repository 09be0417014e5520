LABEL = "overtime"
NUMERIC = ["crew", "tonnage", "overtime"]
FLAGS = ["night", "rain"]
