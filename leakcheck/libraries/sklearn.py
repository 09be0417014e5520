"""scikit-learn, and the libraries that extend it."""

from leakcheck.libraries.api import Library, api, attributes, estimators, options, when
from leakcheck.libraries.sklearn_metrics import METRICS

LIBRARY = Library(
    "sklearn cuml skopt mlxtend",
    frameworks="sklearn",
    aliases={"sklearn": "sklearn"}
    | {name: f"sklearn.{name}" for name in ("metrics", "preprocessing", "model_selection")},
    unimported="sklearn",
)

SEEDED = "* random_state:seed"
FIT = (
    "_ X|x:data y|Y:labels * eval_set|validation_data|eval_X|X_val:watch "
    "eval_y|y_val:watched_labels"
)
FOLDS = "n_splits:folds * random_state:seed n_repeats:rounds"
_LEAVES_ONE_OUT = [when("cv", None, exhaustive=True)]
_LISTS_CATEGORIES = [
    when("categories", kind="stateless"),
    when("categories", "auto", kind="encoder"),
    # Rare categories are merged.
    when("min_frequency", kind="transformer", mild=True),
    when("max_categories", kind="transformer", mild=True),
]
_IN_CLASS_ORDER = [when("shuffle", False, sorted=True)]

MODELS = {
    **estimators(
        "classifier",
        "LogisticRegression RidgeClassifier PassiveAggressiveClassifier Perceptron SVC NuSVC "
        "LinearSVC KNeighborsClassifier RadiusNeighborsClassifier NearestCentroid GaussianNB "
        "BernoulliNB MultinomialNB ComplementNB CategoricalNB LinearDiscriminantAnalysis "
        "QuadraticDiscriminantAnalysis GaussianProcessClassifier VotingClassifier "
        "OneVsRestClassifier OneVsOneClassifier OutputCodeClassifier MultiOutputClassifier "
        "ClassifierChain AdaBoostClassifier",
    ),
    **estimators(
        "classifier", "LabelPropagation LabelSpreading SelfTrainingClassifier", partly_labelled=True
    ),
    # These refuse watched rows unless they stop early.
    **estimators("classifier", "HistGradientBoostingClassifier", keeps_best=True),
    **estimators("regressor", "HistGradientBoostingRegressor", keeps_best=True),
    **estimators("classifier", "FixedThresholdClassifier", delegates=True),
    **estimators(
        "classifier",
        "CalibratedClassifierCV StackingClassifier TunedThresholdClassifierCV",
        cv="unscored",
    ),
    **estimators("regressor", "StackingRegressor", cv="unscored"),
    **estimators(
        "classifier",
        "DecisionTreeClassifier ExtraTreeClassifier RandomForestClassifier ExtraTreesClassifier "
        "BaggingClassifier GradientBoostingClassifier MLPClassifier SGDClassifier",
        SEEDED,
        random=True,
        methods="trees",
    ),
    **estimators("classifier", "LogisticRegressionCV", cv=True),
    **estimators("classifier", "RidgeClassifierCV", cv=True, unless=_LEAVES_ONE_OUT),
    **estimators("regressor", "RidgeCV", cv=True, unless=_LEAVES_ONE_OUT),
    **estimators(
        "regressor",
        "LinearRegression Ridge Lasso ElasticNet Lars LassoLars LassoLarsIC BayesianRidge "
        "ARDRegression OrthogonalMatchingPursuit HuberRegressor QuantileRegressor RANSACRegressor "
        "TheilSenRegressor PoissonRegressor GammaRegressor TweedieRegressor MultiTaskLasso "
        "MultiTaskElasticNet PassiveAggressiveRegressor SVR NuSVR LinearSVR KernelRidge "
        "KNeighborsRegressor RadiusNeighborsRegressor GaussianProcessRegressor IsotonicRegression "
        "PLSRegression PLSCanonical CCA VotingRegressor MultiOutputRegressor "
        "RegressorChain TransformedTargetRegressor AdaBoostRegressor",
    ),
    **estimators(
        "regressor",
        "DecisionTreeRegressor ExtraTreeRegressor RandomForestRegressor ExtraTreesRegressor "
        "BaggingRegressor GradientBoostingRegressor MLPRegressor SGDRegressor",
        SEEDED,
        random=True,
        methods="trees",
    ),
    **estimators(
        "regressor",
        "LassoCV ElasticNetCV LarsCV LassoLarsCV OrthogonalMatchingPursuitCV "
        "MultiTaskLassoCV MultiTaskElasticNetCV",
        cv=True,
    ),
    **estimators("dummy", "DummyClassifier DummyRegressor"),
    **estimators(
        "unsupervised",
        "KMeans MiniBatchKMeans BisectingKMeans AffinityPropagation AgglomerativeClustering Birch "
        "DBSCAN HDBSCAN OPTICS MeanShift SpectralClustering SpectralBiclustering GaussianMixture "
        "SpectralCoclustering BayesianGaussianMixture IsolationForest LocalOutlierFactor "
        "OneClassSVM SGDOneClassSVM EllipticEnvelope KernelDensity NearestNeighbors OAS MinCovDet "
        "EmpiricalCovariance LedoitWolf ShrunkCovariance GraphicalLasso GraphicalLassoCV",
    ),
}

TRANSFORMERS = {
    **estimators(
        "transformer",
        "MinMaxScaler MaxAbsScaler RobustScaler QuantileTransformer "
        "PowerTransformer PCA NMF IncrementalPCA KernelPCA SparsePCA MiniBatchSparsePCA "
        "TruncatedSVD FastICA FactorAnalysis MiniBatchNMF",
        rescales=True,
    ),
    **estimators(
        "transformer",
        "KernelCenterer KBinsDiscretizer KNNImputer IterativeImputer MDS "
        "DictionaryLearning MiniBatchDictionaryLearning TSNE LatentDirichletAllocation Isomap "
        "LocallyLinearEmbedding SpectralEmbedding ClassicalMDS FeatureAgglomeration Nystroem "
        "BernoulliRBM RandomTreesEmbedding KNeighborsTransformer RadiusNeighborsTransformer",
    ),
    **estimators(
        "transformer",
        "SimpleImputer",
        "* fill_value:value",
        unless=[when("strategy", "constant", kind="stateless")],
    ),
    **estimators(
        "transformer",
        "StandardScaler",
        rescales=True,
        unless=[
            when("with_mean", False, kind="stateless"),
            when("with_std", None, True, kind="transformer"),
        ],
    ),
    **estimators(
        "stateless",
        "SplineTransformer",
        unless=[when("knots", None, "uniform", "quantile", kind="transformer")],
    ),
    # Each fit draws another map, unless it has a seed.
    **estimators(
        "encoder",
        "RBFSampler SkewedChi2Sampler PolynomialCountSketch GaussianRandomProjection "
        "SparseRandomProjection",
        unless=[
            when("random_state", kind="stateless"),
            when("random_state", 0, kind="stateless"),
            when("gamma", "scale", kind="transformer"),
        ],
    ),
    **estimators("transformer", "CountVectorizer", unless=[when("vocabulary", kind="stateless")]),
    **estimators(
        "transformer", "TfidfTransformer", unless=[when("use_idf", False, kind="stateless")]
    ),
    **estimators(
        "transformer",
        "TfidfVectorizer",
        unless=[
            when("use_idf", False, kind="stateless"),
            when("vocabulary", None, kind="transformer"),
        ],
    ),
    **estimators("transformer", "VarianceThreshold", mild=True, picks_columns=True),
    **estimators(
        "transformer", "TargetEncoder NeighborhoodComponentsAnalysis PLSSVD", supervised=True
    ),
    **estimators(
        "transformer",
        "SelectKBest SelectPercentile SelectFpr SelectFdr SelectFwe GenericUnivariateSelect RFE "
        "SelectFromModel",
        supervised=True,
        picks_columns=True,
        unless=[when("k", "all", kind="stateless")],
    ),
    **estimators(
        "transformer",
        "RFECV SequentialFeatureSelector ExhaustiveFeatureSelector",
        supervised=True,
        picks_columns=True,
        cv=True,
    ),
    **estimators("encoder", "OrdinalEncoder OneHotEncoder", unless=_LISTS_CATEGORIES),
    **estimators("encoder", "MultiLabelBinarizer", unless=[when("classes", kind="stateless")]),
    **estimators(
        "encoder",
        "LabelEncoder LabelBinarizer DictVectorizer MissingIndicator",
    ),
    **estimators(
        "stateless",
        "Normalizer PolynomialFeatures HashingVectorizer FeatureHasher SparseCoder "
        "AdditiveChi2Sampler PatchExtractor",
    ),
    **estimators("stateless", "Binarizer", "* threshold:value"),
    **estimators("stateless", "FunctionTransformer", "func:function"),
    **estimators("pipeline", "Pipeline", "steps"),
    **estimators("pipeline", "make_pipeline"),
    **estimators("union", "ColumnTransformer FeatureUnion make_column_transformer make_union"),
    **estimators("frozen", "FrozenEstimator"),
    **api("learned", "scale minmax_scale maxabs_scale robust_scale", "X:data"),
    **api("learned", "quantile_transform power_transform", "X:data"),
    **api(
        "learned",
        "minmax_scaling standardize",
        "array:data * params:fixed",
        unless=[when("return_params", gives=(0, 2))],
    ),
    **estimators("transformer", "MeanCenterer PrincipalComponentAnalysis RBFKernelPCA"),
    **api("learned", "non_negative_factorization dict_learning", "X:data", gives=(0, 3)),
    **api("learned", "locally_linear_embedding", "X:data", gives=(0, 2)),
    **api("learned", "randomized_svd", "M:data", gives=(0, 3)),
    **api("learned", "k_means", "X:data", gives=(1, 3)),
    **api("learned", "dbscan mean_shift", "X:data", gives=(1, 2)),
    **api("learned", "fastica", "X:data", gives=(2, 3)),
    **api("same", "normalize", "X:data", unless=[when("axis", 0, role="learned")]),
    **api(
        "same",
        "binarize label_binarize check_array as_float_array add_dummy_feature",
        "X|y|array:data",
    ),
    **api("same", "column_or_1d softmax", "y|X:data"),
    **api("statistic", "permutation_importance", "_ X:data", supervised=True, picks_columns=True),
    **api(
        "statistic",
        "chi2 f_classif f_regression r_regression mutual_info_classif mutual_info_regression",
        "X:data",
        supervised=True,
        picks_columns=True,
    ),
}

SPLITS = {
    **api(
        "holdout",
        "train_test_split",
        f"{SEEDED} test_size:held_size train_size:training_size",
        many=True,
    ),
    **api("splitter", "KFold", FOLDS, folds=5),
    **api("splitter", "StratifiedKFold", FOLDS, folds=5, stratified=True),
    **api("splitter", "GroupKFold", FOLDS, folds=5, by_group=True),
    **api(
        "splitter",
        "StratifiedGroupKFold",
        "n_splits:folds shuffle random_state:seed",
        folds=5,
        by_group=True,
        stratified=True,
    ),
    **api("splitter", "RepeatedKFold", FOLDS, folds=5, rounds=10, shuffle=True),
    **api(
        "splitter",
        "RepeatedStratifiedKFold",
        FOLDS,
        folds=5,
        rounds=10,
        shuffle=True,
        stratified=True,
    ),
    **api("splitter", "ShuffleSplit", FOLDS, shuffle=True, resamples=True),
    **api(
        "splitter", "StratifiedShuffleSplit", FOLDS, shuffle=True, resamples=True, stratified=True
    ),
    **api("splitter", "GroupShuffleSplit", FOLDS, shuffle=True, resamples=True, by_group=True),
    **api("splitter", "TimeSeriesSplit", "n_splits:folds", folds=5, by_time=True),
    **api("splitter", "LeaveOneOut LeavePOut", "", exhaustive=True),
    **api("splitter", "LeaveOneGroupOut LeavePGroupsOut", "", exhaustive=True, by_group=True),
    **api("splitter", "PredefinedSplit", "", exhaustive=True, by_group=True, by_time=True),
    **api("cross_validate", "cross_val_score", "estimator X:data y:labels"),
    **api("cross_validate", "cross_validate", "estimator X:data y:labels", gives="table"),
    **api("cross_validate", "cross_val_predict", "estimator X:data y:labels", gives="predictions"),
    **api("cross_validate", "learning_curve", "estimator X:data y:labels", gives="curve", before=2),
    **api(
        "cross_validate", "validation_curve", "estimator X:data y:labels", gives="curve", before=1
    ),
    **api(
        "cross_validate",
        "LearningCurveDisplay.from_estimator ValidationCurveDisplay.from_estimator",
        "estimator X:data y:labels",
        gives="curve",
    ),
    **api("cross_validate", "permutation_test_score", "estimator X:data y:labels"),
    **estimators("search", "GridSearchCV HalvingGridSearchCV", "estimator param_grid:grid"),
    **estimators(
        "search", "RandomizedSearchCV HalvingRandomSearchCV", "estimator param_distributions:grid"
    ),
    **estimators("search", "BayesSearchCV", "estimator search_spaces:grid"),
    **api("optimise", "gp_minimize forest_minimize", "func:objective"),
    **api("shuffle", "shuffle", SEEDED, many=True),
    **api(
        "sample",
        "resample",
        "* n_samples:size random_state:seed",
        replace=True,
        whole=True,
        many=True,
    ),
    **api("generator", "check_random_state", "seed", generator="numpy"),
}


_MADE_UP = {"fixed": False, "count": 100, "return_X_y": True}
DATA = {
    **api("bundled", "load_iris", "", sorted=True, count=150),
    **api("bundled", "load_wine", "", sorted=True, count=178),
    **api("bundled", "load_breast_cancer", "", count=569),
    **api("bundled", "load_diabetes", "", count=442),
    **api("bundled", "load_digits", "", count=1797),
    **api("bundled", "load_linnerud", "", count=20),
    **api("bundled", "load_boston fetch_california_housing fetch_covtype fetch_lfw_people", ""),
    **api("bundled", "fetch_20newsgroups fetch_20newsgroups_vectorized", "", subset="train"),
    **api("bundled", "fetch_openml load_svmlight_file", "", fixed=False),
    **api("bundled", "load_files", "", fixed=False, unless=_IN_CLASS_ORDER),
    **api(
        "bundled",
        "fetch_olivetti_faces",
        "",
        count=400,
        unless=[when("shuffle", None, False, sorted=True)],
    ),
    **api("bundled", "fetch_kddcup99 fetch_rcv1", "", fixed=False),
    **api("bundled", "fetch_lfw_pairs", "", subset="train"),
    **api("bundled", "make_hastie_10_2", "n_samples", fixed=False, count=12000, return_X_y=True),
    **api("bundled", "make_gaussian_quantiles", "", **_MADE_UP, unless=_IN_CLASS_ORDER),
    **api(
        "bundled",
        "make_classification make_blobs make_moons make_circles",
        "n_samples",
        **_MADE_UP,
        unless=_IN_CLASS_ORDER,
    ),
    **api(
        "bundled",
        "make_regression make_friedman1 make_friedman2 make_friedman3 make_sparse_uncorrelated "
        "make_multilabel_classification make_s_curve make_swiss_roll",
        "n_samples",
        **_MADE_UP,
    ),
    **api("class_weights", "compute_class_weight", "* y:data"),
    **api("class_weights", "compute_sample_weight", "_ y:data"),
    **api("clone", "clone", "estimator"),
    **api("show", "plot_tree export_graphviz export_text plot_decision_regions"),
    **api("save", "dump", "data path"),
    **api("read", "load", "path", anything=True),
}

NAMES = MODELS | TRANSFORMERS | SPLITS | METRICS | DATA

METHODS = {
    "estimator": {
        **api("fit", "fit partial_fit", FIT),
        **api("fit", "fit_transform", FIT, then="transform"),
        **api("fit", "fit_predict", FIT, then="predict"),
        **api("transform", "transform", "_ X|raw_documents:data"),
        **api("transform", "inverse_transform", "_ X:data", inverse=True),
        **api("predict", "predict predict_proba predict_log_proba decision_function", "_ X|x:data"),
        **api("predict", "score_samples", "_ X:data"),
        **api(
            "predict",
            "staged_predict staged_predict_proba staged_decision_function",
            "_ X:data",
            staged=True,
        ),
        **api("score", "score staged_score", "_ X:data y:labels"),
        **api("learned_value", "get_support get_feature_names_out get_feature_importance"),
        **api("set_params", "set_params"),
        **api("identity", "set_output"),
    },
    "trees": api("transform", "apply", "_ X:data"),
    "splitter": api("folds", "split", "_ X:data y:labels groups"),
}

ATTRIBUTES = {
    "data": attributes(held_array="data", held_frame="frame"),
    "estimator": attributes(
        learned="feature_importances_ coef_ scores_ pvalues_ support_ ranking_ mean_ scale_ var_ "
        "statistics_ components_ cluster_centers_ k_feature_names_ k_feature_idx_ vocabulary_",
        learned_for_rows="labels_ embedding_",
        steps="steps transformers_",
        named_steps="named_steps named_transformers_",
        inner="estimator_",
        results="cv_results_ grid_scores_",
        best_model="best_estimator_",
        best_settings="best_params_",
        best_row="best_index_",
        best_score="best_score_",
    ),
}
OPTIONS = options(class_weights="class_weight", patience="n_iter_no_change")
