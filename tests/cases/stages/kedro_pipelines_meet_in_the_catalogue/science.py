from kedro.pipeline import Node, Pipeline
from nodes import judge


def create_pipeline(**kwargs):
    return Pipeline([Node(func=judge, inputs={"filled": "ready"}, outputs="r2")])
