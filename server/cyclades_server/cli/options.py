"""The options and arguments that several commands share."""

from pathlib import Path

import click

FILE = click.Path(readable=False, path_type=Path)
"""A file that click leaves unchecked, since whatever opens it says better what is wrong."""
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
config_option = click.option(
    "--config", type=click.Path(path_type=Path), help="A TOML settings file. Flags override it."
)
data_dir_option = click.option(
    "--data-dir", metavar="DIR", help="Where tables are kept.  [default: the user's data folder]"
)
