"""The checks of the installer, which only `python -m scripts.check_wine` collects."""

import os
import shutil
import socket
from pathlib import Path

import pytest

from tests.wine.prefix import Prefix, virtual_screen


@pytest.fixture(scope="session")
def fetched():
    """The folder that `scripts.check_wine` filled while it had a network."""
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Wine must have only loopback"
    return Path(os.environ["CYCLADES_WINE_FETCHED"])


@pytest.fixture(scope="session")
def installer():
    return Path(os.environ["CYCLADES_WINE_INSTALLER"])


@pytest.fixture(scope="session")
def results(installer):
    """Where screenshots and the suite's log are left."""
    folder = installer.parent / "wine"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def prefix(tmp_path_factory, fetched):
    with virtual_screen() as display:
        made = Prefix(tmp_path_factory.mktemp("wine") / "prefix", display)
        made.set_up(fetched / "ucrt" / "ucrtbase.dll")
        yield made
        made.stop()


@pytest.fixture
def wine(prefix, installer):
    """The prefix, in English, with the game installed and no data."""
    prefix.speak("en")
    if not (prefix.game / "Cyclades.exe").exists():
        prefix.run(installer, "/S")
    yield prefix
    prefix.stop()
    shutil.rmtree(prefix.data, ignore_errors=True)
