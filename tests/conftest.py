import os
import sys

import pytest

from cyclades_server.protocol import FEATURES

# Not `setdefault`: a desktop's own choice of platform would open real windows.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("CYCLADES_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There, the offscreen platform finds no fonts by itself.
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")
# No test, and no process that a test starts, may open a real sound device.
os.environ["CYCLADES_AUDIO_BACKEND"] = "null"
# Nor may one keep the desktop awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"


@pytest.fixture(autouse=True)
def scratch_data_dir(tmp_path_factory, monkeypatch):
    """No test, and no process that a test starts, may reach the user's settings or saves."""
    monkeypatch.setenv("CYCLADES_DATA_DIR", str(tmp_path_factory.mktemp("data")))


@pytest.fixture
def glass(monkeypatch):
    """A feature for tests in one process: "glass", which a table with open gold needs."""
    monkeypatch.setitem(FEATURES, "glass", lambda options: options.open_gold)
