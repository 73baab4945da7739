"""Build the Windows installer, and try it in a new prefix of Wine. Other flags go to pytest.

The checks are in tests/wine. They run in namespaces of their own, which have no network but
loopback, and in which no process outlives them.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.bundle import conda, windows
from scripts.bundle.folder import PYTHON, ROOT, install_wheels

TOOLS = (*windows.TOOLS, "wine", "Xvfb", "openbox", "xdotool", "import", "ip", "chromium")
APART = "unshare --user --map-root-user --net --pid --fork --kill-child --mount-proc"


def fetch(folder: Path) -> None:
    """What the checks need beside the installer: the suite's libraries, and Windows's C library."""
    tools = conda.fetch(folder / "tools", "linux-64", f"python={PYTHON}", "uv")
    wanted = (f"--requirements={ROOT / 'pyproject.toml'}", "--extra=dev")
    install_wheels(tools, windows.WINDOWS, folder / "libraries", *wanted)
    conda.fetch(folder / "ucrt", "win-64", "ucrt")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.check_wine", description=__doc__, allow_abbrev=False
    )
    parser.add_argument("--installer", type=Path, help="try this one, and build none")
    arguments, for_pytest = parser.parse_known_args()
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)}. See docs/install.md.")
    with tempfile.TemporaryDirectory(prefix="cyclades-") as name:
        work = Path(name)
        (ROOT / "dist").mkdir(exist_ok=True)
        installer = arguments.installer or windows.build(work / "build", ROOT / "dist")
        fetch(work)
        given = {"CYCLADES_WINE_INSTALLER": str(installer.resolve()), "CYCLADES_WINE_FETCHED": name}
        # The shell stays, to collect the processes that Wine leaves without a parent.
        with_loopback = ["sh", "-c", 'ip link set lo up && "$@"; exit', "sh"]
        checks = ["-o", "python_files=check_*.py", "tests/wine", f"--basetemp={work / 'tests'}"]
        pytest = [sys.executable, "-m", "pytest", "-v", "-rP", "--tb=short", *checks, *for_pytest]
        command = [*APART.split(), *with_loopback, *pytest]
        sys.exit(subprocess.call(command, cwd=ROOT, env=os.environ | given))


if __name__ == "__main__":
    main()
