all:
	python fill.py ready.csv
	$(PYTHON) -m learn ready.csv > score.txt
