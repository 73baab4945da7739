"""Build the Windows installer or the Linux archive from this checkout, on Debian for x86-64."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from scripts.bundle import linux, windows
from scripts.bundle.folder import ROOT

SYSTEMS = {"windows": windows, "linux": linux}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.bundle", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER")
    arguments = parser.parse_args()
    system = SYSTEMS[arguments.system]
    if missing := [tool for tool in system.TOOLS if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)}. See docs/install.md.")
    arguments.into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="cyclades-") as work:
        built = system.build(Path(work), arguments.into.resolve())
    print(f"Built {built} ({built.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
