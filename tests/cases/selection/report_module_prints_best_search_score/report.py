from pathlib import Path


def write(search):
    text = f"accuracy: {search.best_score_:.3f}"  # expect: LK204
    Path("out/report.txt").write_text(text)
