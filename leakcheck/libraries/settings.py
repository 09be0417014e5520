"""The libraries that read command lines and configuration files."""

from leakcheck.libraries.api import Library, api, builtin

LIBRARY = Library(
    "argparse configargparse yaml ruamel tomllib tomli toml "
    "box easydict munch addict attrdict dotmap ml_collections yacs configparser "
    "click typer fire absl tyro simple_parsing pydantic dacite "
    "dvc wandb transformers hydra omegaconf"
)

_FILE = "stream|fp|f|s:path"

NAMES = {
    **builtin("parser", "ArgumentParser ArgParser", ""),
    **builtin("namespace", "argparse.Namespace"),
    **builtin(
        "configuration",
        "yaml.load yaml.safe_load yaml.full_load yaml.unsafe_load",
        _FILE,
        language="yaml",
        anything=True,
    ),
    **builtin(
        "configuration",
        "tomllib.load tomllib.loads tomli.load tomli.loads toml.load toml.loads",
        _FILE,
        language="toml",
        anything=True,
    ),
    **builtin(
        "settings_object",
        "Box ConfigBox EasyDict Munch munchify addict.Dict AttrDict DotMap ConfigDict",
    ),
    **builtin("settings_object", "DictConfig OmegaConf.create OmegaConf.structured"),
    **builtin("identity", "to_container to_object to_absolute_path click.Choice"),
    **builtin("defaults", "CfgNode"),
    **builtin("ini_file", "ConfigParser RawConfigParser SafeConfigParser", ""),
    **api("configured", "YAML", "", methods="yaml"),
    **builtin("option", "click.option click.argument", "* type:choices", decorates=True),
    **builtin("parameter", "typer.Option typer.Argument", "default"),
    **builtin(
        "define_flag",
        "DEFINE_string DEFINE_integer DEFINE_float DEFINE_bool DEFINE_boolean DEFINE_list",
        "name default",
    ),
    **builtin("define_flag", "DEFINE_enum", "name default enum_values:choices"),
    **builtin("run_command", "typer.run fire.Fire app.run", ""),
    **builtin("parse_record", "tyro.cli simple_parsing.parse", ""),
    **builtin("stage_parameters", "params_show", "path"),
    **builtin("tracked_run", "wandb.init", ""),
    **api("configured", "HfArgumentParser", "dataclass_types:data", methods="record_parser"),
    **builtin("record_of", "pydantic.model_validate dacite.from_dict", "data_class:made data"),
    **builtin("field", "pydantic.Field", "default"),
    **builtin("hydra_main", "hydra.main", "config_path config_name", decorates=True),
    **builtin("compose", "hydra.compose", "config_name"),
    **builtin("instantiate", "utils.instantiate utils.call", ""),
    **builtin("locate", "utils.get_class utils.get_method utils.get_object", "path:name"),
    **builtin("omegaconf_load", "OmegaConf.load", "file_:path"),
    **builtin("merge_settings", "OmegaConf.merge OmegaConf.from_cli", ""),
}

_PARSING = {
    **builtin("parse_flags", "parse_args"),
    **builtin("parse_flags", "parse_known_args", rest=True),
}
_READING = builtin("file_text", "read read_text", "path")

METHODS = {
    "parser": {
        **builtin("add_flag", "add_argument add", ""),
        **builtin("identity", "add_argument_group add_mutually_exclusive_group add_parser"),
        **builtin("subcommands", "add_subparsers", ""),
        **builtin("set_defaults", "set_defaults", ""),
        **_PARSING,
    },
    "data": _PARSING,
    "Text": _READING,
    "Const": _READING,
    "record_parser": builtin("parse_record", "parse_args_into_dataclasses parse_json_file", ""),
    "yaml": builtin("configuration", "load", "_ stream:path", language="yaml", anything=True),
    "Section": {
        **builtin("identity", "to_dict toDict"),
        **builtin("copy", "clone"),
    },
    "IniFile": {
        **builtin("read_ini", "read read_file", "_ filenames|f:path"),
        **builtin("ini_value", "get getint getfloat getboolean", ""),
    },
}
