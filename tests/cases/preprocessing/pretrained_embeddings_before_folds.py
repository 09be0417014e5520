from datasets import load_dataset
from sentence_transformers import SentenceTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score


def main():
    poems = load_dataset("csv", data_files="data/poems.csv", split="train").to_pandas()
    encoder = SentenceTransformer("all-MiniLM-L6-v2")
    X = encoder.encode(poems["verse"].tolist(), normalize_embeddings=True)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    scores = cross_val_score(LogisticRegression(), X, poems["era"], cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
