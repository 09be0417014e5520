"""PyTorch Geometric and DGL. A data set holds many graphs, or one whose nodes are the rows."""

from leakcheck.libraries.api import Library, api, attributes, builtin, estimators, under
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library("torch_geometric dgl ogb", frameworks="torch_geometric dgl")

_PARTS = {"subset": "train", "paired": True, "methods": "graphs"}

NAMES = {
    **api(
        "bundled",
        "Planetoid CitationFull CoraFull Amazon Coauthor Reddit Reddit2 Flickr Yelp WikiCS WebKB "
        "Actor WikipediaNetwork KarateClub CoraGraphDataset CiteseerGraphDataset RedditDataset "
        "PubmedGraphDataset FlickrDataset YelpDataset LINKXDataset HeterophilousGraphDataset DBLP "
        "IMDB OGB_MAG HGBDataset MovieLens Entities AttributedGraphDataset PygNodePropPredDataset "
        "FraudDataset FraudYelpDataset FraudAmazonDataset AIFBDataset MUTAGDataset BGSDataset "
        "AMDataset CoraFullDataset CoauthorCSDataset AmazonCoBuyPhotoDataset WikiCSDataset "
        "AmazonCoBuyComputerDataset CoauthorPhysicsDataset ChameleonDataset SquirrelDataset "
        "CornellDataset TexasDataset WisconsinDataset ActorDataset KarateClubDataset Airports NELL "
        "AmazonProducts EllipticBitcoinDataset FacebookPagePage GitHub LastFMAsia Twitch PolBlogs",
        "",
        fixed=False,
        single=True,
        methods="graph",
    ),
    **api(
        "bundled",
        "TUDataset LegacyTUDataset GINDataset MoleculeNet QM7b QM9 MiniGCDataset QM9Dataset "
        "QM9EdgeDataset QM7bDataset BA2MotifDataset MD17",
        "",
        fixed=False,
        paired=True,
        methods="graphs",
    ),
    **api("bundled", "PPIDataset", "mode:subset", **_PARTS),
    **api("bundled", "PPI MNISTSuperpixels", "_ split|train:subset", **_PARTS),
    **api(
        "bundled", "GNNBenchmarkDataset LRGBDataset ModelNet", "_ _ split|train:subset", **_PARTS
    ),
    **api("bundled", "ZINC", "_ subset:_ split:subset", **_PARTS),
    **api(
        "loader",
        "DataLoader DataListLoader DenseDataLoader",
        "dataset:data batch_size * drop_last:drops_last",
    ),
    **api("loader", "GraphDataLoader", "dataset:data * drop_last:drops_last"),
    **api(
        "loader",
        "dataloading.DataLoader NodeDataLoader",
        "graph:data indices:key _ _ _ _ batch_size drop_last:drops_last",
    ),
    **api("loader", "RandomNodeLoader GraphSAINTRandomWalkSampler LinkNeighborLoader"),
    **api("loader", "NeighborLoader HGTLoader", "data _ input_nodes:key * drop_last:drops_last"),
    **api("take", "Subset", "dataset:data indices:key", by_index=True),
    **api(
        "holdout",
        "split_dataset",
        "dataset:data frac_list:lengths shuffle random_state:seed",
        shuffle=False,
        pieces=True,
        # It makes a generator of its own, even without a seed.
        generator="",
    ),
    **api("same", "add_self_loop remove_self_loop to_bidirected add_reverse_edges", "g:data"),
    **api("item_transform", "transforms.RandomLinkSplit", "", parts="edges"),
    **api("item_transform", "transforms.RandomNodeSplit", "", parts="nodes"),
    **api(
        "item_transform",
        "transforms.RandomRotate transforms.RandomJitter transforms.RandomFlip "
        "transforms.RandomScale transforms.RandomShear transforms.RandomTranslate",
        "",
        random=True,
    ),
    **api("item_transform", "transforms.*", ""),
    **under(
        "nn",
        estimators(
            "network",
            "*Conv GCN GAT GIN GraphSAGE MLP Sequential Linear MessagePassing GAE VGAE",
            methods="torch",
        ),
    ),
    **api("wrap", "to_hetero to_hetero_with_bases", first=1),
    **api("seed", "seed_everything", "seed", covers=GENERATORS),
}

METHODS = {
    "graph": builtin("named_columns", "__call__"),
    "graphs": {
        **api("shuffle", "shuffle", "data", generator="torch"),
        **api("take", "index_select", "data idx:key", by_index=True),
    },
    # `mask.nonzero()` is a tuple in NumPy, and the row numbers themselves in PyTorch.
    "Items": api("same", "view squeeze flatten"),
}

ATTRIBUTES = {"graph": attributes(view="ndata")}
