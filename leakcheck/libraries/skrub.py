"""skrub."""

from leakcheck.libraries.api import Library, api, estimators

LIBRARY = Library("skrub dirty_cat")

NAMES = {
    # `TableVectorizer` gives columns with many categories to a `StringEncoder`: tf-idf and an SVD.
    **estimators(
        "transformer", "TableVectorizer GapEncoder StringEncoder TextEncoder SquashingScaler"
    ),
    **estimators("transformer", "AggTarget", supervised=True),
    **estimators("transformer", "DropUninformative DropSimilar", mild=True, picks_columns=True),
    **estimators("encoder", "SimilarityEncoder"),
    **estimators(
        "stateless",
        "MinHashEncoder DatetimeEncoder ToDatetime ToCategorical ToFloat Cleaner",
    ),
    **estimators("union", "ApplyToCols ApplyToFrame ApplyToEachCol ApplyToSubFrame"),
    # These change which columns there are. The joiners learn only from their other table.
    **estimators("union", "SelectCols DropCols Joiner AggJoiner MultiAggJoiner"),
    **estimators("union", "InterpolationJoiner"),
    **estimators("predictor", "tabular_pipeline tabular_learner"),
    **api("join", "fuzzy_join", "left:data right:other"),
    **api("same", "deduplicate", "X:data"),
    **api("dates", "to_datetime"),
    **api("show", "TableReport"),
}
