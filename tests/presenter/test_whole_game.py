import json
import re
import subprocess
import sys
from pathlib import Path

from cyclades_server.engine import MODULES

SCRIPTS = {"ru": re.compile("[а-я]"), "zh_TW": re.compile("[一-鿿]")}


def test_two_languages_play_a_whole_game_with_every_module_and_no_qt(tmp_path):
    # In a process of its own, since pytest's has Qt.
    command = [sys.executable, "-m", "tests.presenter.whole_game", str(tmp_path), "2"]
    game = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert game["winners"] and game["qt"] == []
    assert game["modules"] == list(MODULES)
    for language, texts in game["read"].items():
        assert len(texts) > 100
        for text in texts:
            assert [code for code in SCRIPTS if SCRIPTS[code].search(text)] == [language], text
