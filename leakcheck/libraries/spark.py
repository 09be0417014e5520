"""PySpark: its frames and `pyspark.ml`, whose stages read columns by name and add others."""

from leakcheck.libraries.api import (
    Library,
    Table,
    api,
    attributes,
    builtin,
    estimators,
    under,
    when,
)

LIBRARY = Library("pyspark", frameworks="pyspark", aliases={"spark": "pyspark.SparkSession"})

_COLUMNS = "* inputCol|inputCols|featuresCol:inputs outputCol|outputCols|predictionCol:output"
_STAGE = f"{_COLUMNS} labelCol:target splits|splitsArray|threshold:value"
_SUPERVISED = {"inputs": "features", "target": "label"}
_SEARCH = "* estimatorParamMaps:grid numFolds:folds"
_SAVED = (
    "Pipeline CrossValidator TrainValidationSplit LogisticRegression LinearRegression LinearSVC "
    "DecisionTreeClassification DecisionTreeRegression RandomForestClassification "
    "RandomForestRegression GBTClassification GBTRegression NaiveBayes StandardScaler MinMaxScaler"
)


def _stages(kind: str, names: str, signature: str = _STAGE, **traits: object) -> Table:
    return estimators(kind, names, signature, methods="spark", **traits)


def _readers(own: str) -> Table:
    frame = {"frame": True, "methods": "spark.frame"}
    return {
        **api("read", "csv parquet json orc load table sql", f"{own} path", **frame),
        **api("frame", "createDataFrame", f"{own} data schema:columns", **frame),
        **api(
            "opaque",
            "appName master config enableHiveSupport getOrCreate format option options schema",
            methods="spark.session",
        ),
    }


_FUNCTIONS = {
    **api("column", "col column"),
    **api(
        "column",
        "mean avg std stddev stddev_pop stddev_samp variance var_pop var_samp median mode min max "
        "count sum "
        "percentile percentile_approx approx_percentile",
        then="statistic",
        methods="spark.column",
    ),
    **api("column", "lag", then="shift"),
    **api("column", "lead", then="shift", periods=-1),
    **api("identity", "lit broadcast"),
    **api("elementwise", "when coalesce nanvl greatest least"),
    **api(
        "column",
        "log log1p log10 log2 exp expm1 sqrt pow abs round floor ceil sin cos asc desc lower upper "
        "trim length year month dayofmonth dayofweek dayofyear weekofyear hour datediff to_date "
        "to_timestamp unix_timestamp",
    ),
    **api("random_numbers", "rand randn", "seed:seed", generator="", parameters=1),
}

NAMES = {
    **_readers(""),
    **under("functions", _FUNCTIONS),
    **api("read", " ".join(f"{name}Model.load" for name in _SAVED.split()), "path", anything=True),
    **builtin("configured", "Window.partitionBy", "", methods="spark.window"),
    **builtin("configured", "Window.orderBy", "order", methods="spark.window"),
    **_stages(
        "classifier",
        "LogisticRegression LinearSVC NaiveBayes OneVsRest *Classifier",
        output="prediction",
        **_SUPERVISED,
    ),
    **_stages(
        "regressor",
        "LinearRegression GeneralizedLinearRegression IsotonicRegression AFTSurvivalRegression "
        "*Regressor",
        output="prediction",
        **_SUPERVISED,
    ),
    **_stages(
        "unsupervised",
        "KMeans BisectingKMeans GaussianMixture",
        inputs="features",
        output="prediction",
    ),
    **_stages(
        "transformer",
        "LDA",
        "* featuresCol:inputs topicDistributionCol:output",
        inputs="features",
        output="topicDistribution",
    ),
    **_stages("regressor", "ALS", "* ratingCol:target", target="rating", output="prediction"),
    **_stages(
        "transformer",
        "*Scaler Imputer PCA IDF CountVectorizer Word2Vec QuantileDiscretizer",
        output=True,
    ),
    **_stages(
        "transformer",
        "ChiSqSelector UnivariateFeatureSelector",
        supervised=True,
        picks_columns=True,
        output=True,
        **_SUPERVISED,
    ),
    **_stages("transformer", "TargetEncoder", supervised=True, target="label", output=True),
    **_stages(
        "transformer", "VarianceThresholdSelector", mild=True, inputs="features", output=True
    ),
    **_stages("encoder", "StringIndexer OneHotEncoder OneHotEncoderEstimator", output=True),
    **_stages("encoder", "VectorIndexer", output=True),
    **_stages(
        "stateless",
        "VectorAssembler Tokenizer RegexTokenizer StopWordsRemover NGram HashingTF FeatureHasher "
        "Normalizer Binarizer Bucketizer PolynomialExpansion Interaction DCT ElementwiseProduct "
        "IndexToString VectorSlicer MinHashLSH BucketedRandomProjectionLSH",
        output=True,
    ),
    **_stages("encoder", "RFormula SQLTransformer VectorSizeHint", ""),
    **_stages("pipeline", "Pipeline", "* stages:steps"),
    # Their default seed is fixed.
    **_stages(
        "search",
        "CrossValidator",
        _SEARCH,
        folds=3,
        shuffle=True,
        seeded=True,
        unless=[when("foldCol", shuffle=False, by_group=True)],
    ),
    **_stages(
        "search",
        "TrainValidationSplit",
        _SEARCH,
        folds=1,
        resamples=True,
        shuffle=True,
        seeded=True,
    ),
    **api(
        "configured",
        "BinaryClassificationEvaluator",
        "* rawPredictionCol:output labelCol:target",
        methods="spark.evaluator",
        output="rawPrediction",
        target="label",
        needs_scores=True,
    ),
    **api(
        "configured",
        "MulticlassClassificationEvaluator MultilabelClassificationEvaluator RegressionEvaluator",
        "* predictionCol:output labelCol:target",
        methods="spark.evaluator",
        output="prediction",
        target="label",
    ),
    **api(
        "frame_metric",
        "BinaryClassificationMetrics",
        target="label",
        output="prediction",
        needs_scores=True,
    ),
    **api("frame_metric", "*Metrics", target="label"),
}

_SETTERS = {
    **api("set_params", "setInputCol setInputCols setFeaturesCol", "_ inputs"),
    **api("set_params", "setOutputCol setOutputCols setPredictionCol", "_ output"),
    **api("set_params", "setLabelCol", "_ target"),
    **api("set_params", "set*", "_"),
}

METHODS = {
    "spark.session": _readers("_"),
    "spark": {
        **_SETTERS,
        **_stages("pipeline", "setStages", "_ steps"),
        **_stages("search", "setEstimator", "_ estimator", folds=3, shuffle=True, seeded=True),
        **api("identity", "write overwrite"),
        **api("save", "save", "data path"),
        **api("fit", "fit", "_ dataset:data", copies=True),
        **api("transform", "transform", "_ dataset:data"),
        **api("score", "evaluate", "_ dataset:data"),
    },
    "spark.evaluator": {
        **_SETTERS,
        **api("set_params", "setRawPredictionCol", "_ output"),
        **api("frame_metric", "evaluate", "_ dataset:data"),
    },
    "spark.column": builtin("over_window", "over", "data window"),
    "spark.window": {
        **builtin("set_params", "partitionBy", "_", copies=True),
        **builtin("set_params", "orderBy", "_ order", copies=True),
        **builtin("set_params", "rowsBetween rangeBetween", "_ start end", copies=True),
    },
    "spark.frame": {
        **builtin("sample_fraction", "sample"),
        **api("filter", "filter where", "data condition:text", spelt=True),
        **api("fill", "fill", "data value"),
        **api("drop", "drop", "data labels"),
        **api("drop", "subtract", "data other"),
        **api("same", "coalesce alias checkpoint hint mode format option options"),
        **api("same", "partitionBy sortWithinPartitions"),
        **api("save", "csv parquet json orc save saveAsTable", "data path|name:path"),
        **api("join", "join", "data other on how", how="inner"),
        **api("distinct", "distinct"),
        **api("take", "offset", "data num:key", end="skip"),
        **api("sort", "sort", "data * by", variadic=True),
        **api("show", "show"),
        **api("group", "groupby", "data by", methods="spark.groups"),
        **builtin("length", "count"),
    },
    # Names that only Spark has also tell what a table of unknown making is.
    "data": {
        # Without a seed it takes one from the `random` module.
        **api(
            "holdout",
            "randomSplit",
            "data weights:lengths seed:seed",
            pieces=True,
            generator="python",
            methods="spark.frame",
        ),
        **api("assign", "withColumn", "data colName:column col:value"),
        **api("assign", "withColumns"),
        **api(
            "sample",
            "sampleBy",
            "data col:stratify fractions:size seed:seed",
            generator="python",
            methods="spark.frame",
        ),
        **api("same", "toPandas repartition repartitionByRange unpersist"),
        **api("distinct", "dropDuplicates", "data subset", keeps_rows=True),
        **api("same", "localCheckpoint pandas_api to_spark"),
        **api("same", "toDF withColumnRenamed withColumnsRenamed selectExpr", mixes=True),
        **api("group", "groupBy", "data by", methods="spark.groups"),
        **api("sort", "orderBy", "data * by", variadic=True),
        **api("stack", "unionAll unionByName", "data other", pair=True),
        **api("drop", "exceptAll", "data other"),
        **api("statistic", "approxQuantile"),
        **api("test", "isNull", missing=True),
        **api("test", "isNotNull", missing=False),
    },
}

SAMPLE = api(
    "sample", "sample", "data withReplacement:replace fraction seed:seed", generator="python"
)["sample"]

ATTRIBUTES = {
    "spark.session": attributes(view="read"),
    "spark.frame": attributes(view="na stat rdd write"),
    "estimator": attributes(
        best_model="bestModel",
        results="avgMetrics validationMetrics",
        learned="featureImportances selectedFeatures",
    ),
}
