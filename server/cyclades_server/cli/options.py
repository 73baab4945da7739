"""The options and arguments that several commands share."""

from pathlib import Path

import click

FILE = click.Path(readable=False, path_type=Path)
"""A file that click leaves unchecked, since whatever opens it says better what is wrong."""
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
