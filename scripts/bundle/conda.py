"""Packages of conda-forge, whose Python runs from any folder and is built for every system."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


def fetch(prefix: Path, platform: str, *wanted: str) -> Path:
    """Install packages in a new folder. `wanted` may also hold flags for micromamba."""
    command = ["micromamba", "create", "--quiet", "--yes", "--override-channels"]
    command += ["--channel", "conda-forge", "--platform", platform, "--prefix", str(prefix)]
    subprocess.run([*command, *wanted], check=True)
    return prefix


class Package(NamedTuple):
    name: str
    files: set[Path]
    licences: Path


def packages(prefix: Path) -> Iterator[Package]:
    for path in (prefix / "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        files = {prefix / name for name in record["files"]}
        yield Package(record["name"], files, Path(record["extracted_package_dir"], "info/licenses"))
