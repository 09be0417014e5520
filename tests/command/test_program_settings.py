"""The flags and configuration files of the programs that are checked."""

import pytest

IMPORTS = """\
import argparse, configparser, importlib, json, os, sys, tomllib
from dataclasses import dataclass
from pathlib import Path
import click, fire, hydra, pandas as pd, typer, tyro, yaml
from absl import app, flags
from box import ConfigBox
from omegaconf import OmegaConf
from pydantic import BaseModel, Field
from pydantic_settings import BaseSettings
from ruamel.yaml import YAML
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from yacs.config import CfgNode

def train(label, prepare=lambda X: X):
    houses = pd.read_csv("houses.csv")
    X, y = prepare(houses[["rooms", "price"]]), houses[label]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))

"""
LABEL_IS_A_FEATURE = ["train.py:17 LK105"]
YAML = {"conf/params.yaml": "data:\n  label: LABEL\n"}
PARSER = "parser = argparse.ArgumentParser()\n"
HYDRA = (
    '@hydra.main("conf", "main", version_base=None)\n'
    "def main(cfg):\n    train(cfg.data.label)\nmain()"
)

LABELS = {
    "argparse": (
        PARSER + 'parser.add_argument_group("data").add_argument("-l", "--label-column", '
        'default="LABEL")\ntrain(parser.parse_known_args()[0].label_column)',
        {},
    ),
    "shell script": (
        PARSER + 'parser.add_argument("--label")\ntrain(vars(parser.parse_args())["label"])',
        {"jobs/run.sh": 'n=LABEL\npython a.py --label price\npython train.py \\\n --label "$n"'},
    ),
    "click": (
        '@click.command()\n@click.option("--to", "label", default="LABEL")\n'
        "def main(label):\n    train(label)\nmain()",
        {},
    ),
    "typer": (
        "cli = typer.Typer()\n@cli.command()\n"
        'def main(label: str = typer.Option("LABEL")):\n    train(label)\ncli()',
        {},
    ),
    "fire": ('def main(label="LABEL"):\n    train(label)\nfire.Fire(main)', {}),
    "absl": (
        'FLAGS = flags.FLAGS\nflags.DEFINE_string("label", "LABEL", "")\n'
        "def main(argv):\n    train(FLAGS.label)\napp.run(main)",
        {},
    ),
    "tyro": ('@dataclass\nclass A:\n    label: str = "LABEL"\ntrain(tyro.cli(A).label)', {}),
    "environment": ('train(os.environ.get("TARGET", "LABEL"))', {}),
    "pydantic settings": (
        'class A(BaseSettings):\n    label: str = Field("LABEL")\ntrain(A().label)',
        {},
    ),
    "pydantic model": (
        "class A(BaseModel):\n    data: dict\n"
        'train(A.model_validate(yaml.safe_load(open("conf/params.yaml"))).data["label"])',
        YAML,
    ),
    "yaml beside the file": (
        'path = Path(__file__).parent / "conf" / "params.yaml"\n'
        'train(yaml.safe_load(path.read_text())["data"]["label"])',
        YAML | {"params.yaml": "data: {label: price}"},
    ),
    "yaml that is read first": (
        'with open("conf/params.yaml") as f:\n'
        "    train(ConfigBox(yaml.load(f.read(), yaml.FullLoader)).data.label)",
        YAML | {"params.yaml": "data: {label: price}"},
    ),
    "yaml of any name": ('train(YAML().load(open(sys.argv[1]))["data"].get("label"))', YAML),
    "yaml as a namespace": (
        "def spaced(held):\n    made = argparse.Namespace()\n    for key, value in held.items():\n"
        "        setattr(made, key, spaced(value) if isinstance(value, dict) else value)\n"
        '    return made\ntrain(spaced(yaml.safe_load(open("conf/params.yaml"))).data.label)',
        YAML,
    ),
    "yaml as a dict with attributes": (
        "class Settings(dict):\n    def __getattr__(self, name):\n        return self[name]\n"
        'train(Settings(yaml.safe_load(open("conf/params.yaml"))).data["label"])',
        YAML,
    ),
    "flag that overrides a file": (
        PARSER + 'parser.add_argument("--label")\nlabel = parser.parse_args().label\n'
        'data = yaml.safe_load(open("conf/params.yaml"))["data"]\n'
        'if label is not None:\n    data["label"] = label\ntrain(data["label"])',
        YAML,
    ),
    "hyperparameters": (
        "import lightning\nclass Houses(lightning.LightningDataModule):\n"
        "    def __init__(self, label):\n        self.save_hyperparameters()\n"
        'train(Houses("LABEL").hparams.label)',
        {},
    ),
    "fallback": ('train(os.getenv("TARGET") or "LABEL")', {}),
    "default of an entry point": ('def main(label="LABEL"):\n    train(label)', {}),
    "dvc": ('import dvc.api\ntrain(dvc.api.params_show()["y"])', {"params.yaml": "y: LABEL"}),
    "wandb": ('import wandb\nwandb.init(config={"y": "LABEL"})\ntrain(wandb.config.y)', {}),
    "json": ('train(json.load(open("run.json"))["label"])', {"run.json": '{"label": "LABEL"}'}),
    "json as text": (
        'train(json.loads(Path("run.json").read_text())["label"])',
        {"run.json": '{"label": "LABEL"}'},
    ),
    "toml": ('train(tomllib.load(open("a.toml", "rb"))["label"])', {"a.toml": 'label = "LABEL"'}),
    "ini": (
        'ini = configparser.ConfigParser()\nini.read("a.ini")\ntrain(ini.get("data", "label"))',
        {"a.ini": "[data]\nlabel = LABEL\n"},
    ),
    "yacs": ('C = CfgNode()\nC.DATA = CfgNode()\nC.DATA.Y = "LABEL"\ntrain(C.clone().DATA.Y)', {}),
    "omegaconf": (
        'train(OmegaConf.merge(OmegaConf.load("a.yml"), OmegaConf.from_cli()).data.label)',
        {"a.yml": "goal: LABEL\ndata:\n  label: ${..goal}\n"},
    ),
    "hydra": (
        HYDRA,
        {
            "conf/main.yaml": "defaults:\n  - data: town\n  - _self_\ngoal: LABEL\n",
            "conf/data/city.yaml": "label: price",
            "conf/data/town.yaml": "label: ${goal}",
        },
    ),
}


def projects(write, code, files, **kinds):
    for folder, (old, new) in kinds.items():
        for name, text in {"train.py": IMPORTS + code, "setup.cfg": "", **files}.items():
            write(f"{folder}/{name}", text.replace(old, new))


@pytest.mark.parametrize("source", LABELS)
def test_the_label_comes_from_a_setting(source, write, found):
    projects(write, *LABELS[source], leaky=("LABEL", "price"), sound=("LABEL", "rent"))
    assert found("leaky", "sound") == ["leaky/train.py:17 LK105"]


STEPS = """\
from sklearn.preprocessing import StandardScaler

class Keep:
    def __call__(self, X):
        return X

class Scale:
    def __call__(self, X):
        return StandardScaler().fit_transform(X)
"""
STEP = "import steps\n" + PARSER + 'parser.add_argument("--step", default="Keep", CHOICES)\n'
STEP = STEP.replace("CHOICES", 'choices=["Keep", "Scale"]') + "step = parser.parse_args().step\n"
PARAMS = 'import steps\nparams = yaml.safe_load(open("params.yaml"))\n'

ARMS = {
    "comparison": (STEP + 'train("rent", steps.Keep() if step == "Keep" else steps.Scale())', {}),
    "computed text": (STEP + 'if f"{step}".lower() in ("a",): train("rent", steps.Scale())', {}),
    "match": (STEP + 'match step:\n    case "Scale": train("rent", steps.Scale())', {}),
    "registry": (STEP + 'train("rent", {"Keep": steps.Keep, "z": steps.Scale}[step]())', {}),
    "getattr": (STEP + 'train("rent", getattr(steps, step)())', {}),
    "eval": (STEP + 'train("rent", eval("steps.{}".format(step))())', {}),
    "globals": (STEP + 'from steps import *\ntrain("rent", globals()[step]())', {}),
    "switch in a file": (
        PARAMS + 'if params["a"] and params["b"]: pass\n'
        'elif params["a"]: train("rent", steps.Scale())',
        {"params.yaml": "a: false\nb: false"},
    ),
    "value that a loop copies": (
        PARAMS + "args = argparse.Namespace()\nfor k, v in params.items(): setattr(args, k, v)\n"
        'if args.step == "scale": train("rent", steps.Scale())',
        {"params.yaml": "step: keep"},
    ),
    "key that the file lacks": (
        PARAMS + 'if params.get("scale", False): train("rent", steps.Scale())',
        {"params.yaml": "a: 1"},
    ),
    "import_module": (
        'module, name = yaml.safe_load(open("params.yaml"))["step"].rsplit(".", 1)\n'
        'train("rent", getattr(importlib.import_module(module), name)())',
        {"params.yaml": "step: steps.Scale"},
    ),
    "hydra group": (
        HYDRA.replace("cfg.data.label", '"rent", hydra.utils.instantiate(cfg.step)'),
        {
            "conf/main.yaml": "defaults: [step: keep]",
            "conf/step/keep.yaml": "_target_: steps.Keep",
            "conf/step/scale.yaml": "_target_: steps.Scale",
        },
    ),
}


@pytest.mark.parametrize("arm", ARMS)
def test_every_arm_of_a_setting_is_followed_from_the_one_file_that_is_asked_for(arm, write, found):
    code, files = ARMS[arm]
    projects(write, code, files | {"steps.py": STEPS}, project=("", ""))
    assert found("project/steps.py") == ["project/steps.py:9 LK101"]


@pytest.mark.parametrize(
    "choice",
    [
        "X[[name for name in ['rooms', 'price'] if name != label]]",
        "X.drop(columns=label) if label in X.columns else X",
    ],
)
def test_a_test_of_a_column_s_name_is_no_flag(choice, write, found):
    write("params.yaml", "label: price")
    code = f'label = yaml.safe_load(open("params.yaml"))["label"]\ntrain(label, lambda X: {choice})'
    write("train.py", IMPORTS + code)
    assert found() == []


def test_a_changed_or_new_configuration_file_is_no_hit_of_the_cache(write, found):
    write("train.py", IMPORTS + 'train(yaml.safe_load(open("params.yaml"))["label"])')
    assert found() == []
    write("params.yaml", "label: price")
    assert found() == LABEL_IS_A_FEATURE
    write("params.yaml", "label: rents")
    assert found() == []


def _doubling(line):
    return "a0: &a0 {k: v}\n" + "".join(line.format(n + 1, n) + "\n" for n in range(60))


DAMAGED = {
    "syntax": "label: [price",
    "binary": b"\xff\xfe\x00\x01",
    "nested": "[" * 40_000,
    "huge": "label: price\n" + "# more\n" * 100_000,
    "aliases": _doubling("a{0}: &a{0} [*a{1}, *a{1}]"),
    "merges": _doubling("a{0}: &a{0} {{<<: [*a{1}, *a{1}]}}"),
    "references": "label: ${a60}\n" + _doubling("a{0}: ['${{a{1}}}', '${{a{1}}}']"),
    "circle": "&all {label: *all, defaults: [main]}",
    "own reference": "label: ${label}\ndefaults: [main, {'..': main}, 3, {a: {b: c}}]",
    "tag": "label: !!python/object/apply:os.mkdir [ran]",
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_configuration_file_is_unknown_and_never_run(damage, write, found, tmp_path):
    code = 'train(yaml.load(open("conf/main.yaml"))["label"])\n' + HYDRA + '\ntrain("price")'
    write("train.py", IMPORTS + code)
    write("conf/main.yaml", DAMAGED[damage])
    assert found() == LABEL_IS_A_FEATURE
    assert not (tmp_path / "ran").exists()


def test_each_loader_keeps_the_part_that_its_section_names(write, found):
    code = """\
from sklearn.svm import SVR
def load(part):
    houses = pd.read_csv("train.csv") if part == "train" else pd.read_csv("test.csv")
    return houses[["rooms"]], houses["rent"]

params = yaml.safe_load(open("params.yaml"))
model = SVR().fit(*load(**params["train_set"]))
print(model.score(*load(**params["test_set"])))
"""
    write("train.py", IMPORTS + code)
    write("params.yaml", "train_set: {part: train}\ntest_set: {part: test}")
    assert found() == []
    write("params.yaml", "train_set: {part: train}\ntest_set: {part: train}")
    assert found() == ["train.py:28 LK201"]
