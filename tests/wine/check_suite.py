"""The whole test suite, on the installed Python, libraries and game."""

import shutil
import subprocess

import pytest

from scripts.bundle.folder import ROOT

FOLDERS = sorted({path.parent.relative_to(ROOT) for path in ROOT.glob("tests/**/test_*.py")})


@pytest.fixture
def clone(wine, fetched):
    """The checkout in C:\\clone, and the libraries for testing in C:\\libraries."""
    clone, shipped = wine.folder / "drive_c/clone", wine.game / "runtime/Lib/site-packages"
    if clone.exists():
        return clone
    # These come first on the path, so none that the game has may be among them.
    for path in shutil.copytree(fetched / "libraries", clone.with_name("libraries")).iterdir():
        if (shipped / path.name).exists():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    # The tests import this one package from the clone.
    shutil.rmtree(clone / "cyclades_qt")
    (clone / "cyclades_qt").symlink_to(shipped / "cyclades_qt")
    return clone


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("folder", FOLDERS, ids=str)
def test_the_suite_passes(wine, clone, results, folder):
    """A folder at a time, since on Windows a test that hangs ends the whole run."""
    files = sorted(path.relative_to(clone) for path in (clone / folder).glob("test_*.py"))
    command = (wine.game / "runtime/python.exe", "-m", "pytest", "-q", "-rfEs", "--tb=short")
    run = wine.start(*command, *files, cwd=clone, PYTHONPATH=r"C:\libraries")
    code = run.wait(3600)
    (results / f"{'-'.join(folder.parts)}.log").write_text(run.output, encoding="utf-8")
    assert code == 0, run.output
    print(run.output.splitlines()[-1])
