"""The whole test suite, on the installed Python, libraries and game."""

import shutil
import subprocess
import time

import pytest

from scripts.bundle.folder import ROOT


@pytest.mark.timeout(2 * 3600)
def test_the_suite_passes(wine, fetched, results):
    shipped = wine.game / "runtime/Lib/site-packages"
    # These come first on the path, so none that the game has may be among them.
    libraries = shutil.copytree(fetched / "libraries", wine.folder / "drive_c" / "libraries")
    for path in libraries.iterdir():
        if (shipped / path.name).exists():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    clone = wine.folder / "drive_c" / "clone"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    # The tests import this one package from the clone.
    shutil.rmtree(clone / "cyclades_qt")
    (clone / "cyclades_qt").symlink_to(shipped / "cyclades_qt")

    # In a worker, so that a test which hangs or crashes does not end the run.
    flags = ["-v", "-rfEs", "--numprocesses=1", "--max-worker-restart=20"]
    python = wine.game / "runtime/python.exe"
    suite = wine.start(python, "-m", "pytest", *flags, cwd=clone, PYTHONPATH=r"C:\libraries")
    while suite.popen.poll() is None:
        time.sleep(5)
        (results / "suite.log").write_text(suite.output, encoding="utf-8")
    assert suite.wait() == 0, suite.output.partition("short test summary info")[2]
    print(suite.output.splitlines()[-1])
