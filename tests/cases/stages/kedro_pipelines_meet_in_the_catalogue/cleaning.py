from kedro.pipeline import node, pipeline
from nodes import fill


def create_pipeline():
    nodes = [node(fill, "rows", "out")]
    return pipeline(nodes, inputs={"rows": "wells"}, outputs={"out": "ready"}, namespace="a")
