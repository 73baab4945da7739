"""Board files, however they were saved."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given

from cyclades_server.engine import BadLayout, Game, Options, read_layout, write_layout
from cyclades_server.engine.boards.file import read_draft
from cyclades_server.engine.layouts import BALANCED, Island, Start
from tests.engine.boards.support import FORMATS, ODD_BOARDS
from tests.storage.support import seeded, spoilt

TEXT = (FORMATS / "board.json").read_text(encoding="utf-8")
LAYOUT = read_layout(TEXT)


def test_the_first_form_of_the_file_is_read_and_written():
    assert (LAYOUT.name, LAYOUT.players, LAYOUT.rows) == ("Μικρές Κυκλάδες", 2, (4, 5, 6, 5, 4))
    assert LAYOUT.trade_routes == ("A4", "E1")
    assert LAYOUT.islands[1] == Island("Остров", ("B4", "C5"), plots=3, site=2, prosperity=0)
    assert LAYOUT.starts[0] == Start(("Kéa", "島"), ("A2", "D3"))
    assert write_layout(LAYOUT) == TEXT


@pytest.mark.parametrize("layout", [BALANCED, *ODD_BOARDS.values()])
def test_what_is_written_is_read_back(layout):
    assert read_layout(write_layout(layout)) == layout


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(it) for it in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("  ", "\t"),
        TEXT.replace("  ", "\xa0\xa0"),
        json.dumps(json.loads(TEXT), sort_keys=True),
        json.dumps(json.loads(TEXT) | {"version": 1, "comment": "mine"}),
        TEXT.replace('"plots": 3', '"plots": 3.0'),
        TEXT.replace('"A2"', '" a2"'),
        TEXT.replace('["Kéa"', '["Ke\u0301a"'),
    ],
    ids=lambda it: "",
)
def test_it_loads_however_an_editor_saved_it(saved):
    assert read_layout(saved) == LAYOUT


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (b" \n", "it is empty"),
        (TEXT.encode("cp1252", "replace"), "save it as UTF-8"),
        (TEXT.replace('"players": 2,', '"players": 2'), "line 4, column 3"),
        ("[" * 10**5, "nested too deeply"),
        (TEXT.replace('"plots": 3', '"plots": ' + "9" * 5000), "endless number"),
        (TEXT + " " * 2**20, "at most 1 MB"),
        ('{"format": "cyclades-save", "version": 2}', "not a board file"),
        (TEXT.replace("{", '{"version": 2,', 1), "newer version"),
        (TEXT.replace('"starts"', '"start"'), "missing required field `starts`"),
        (TEXT.replace('"plots": 3', '"plots": 2.5'), r"plots`, the island Остров"),
        (TEXT.replace('"plots": 3', '"plots": 3, "plots": 4'), "`plots` is given twice for Остров"),
        (TEXT.replace('"A2"', '"B4"'), "Start 1 has a fleet on B4, which is on land"),
    ],
    ids=lambda it: "",
)
def test_a_refusal_says_what_is_wrong_and_where(saved, words):
    with pytest.raises(ValueError, match=words):
        read_layout(saved)


def test_the_manuals_board_is_read():
    manual = (Path(__file__).parents[3] / "docs" / "boards.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", manual, re.DOTALL))
    assert read_layout(blocks["json"]).name == "Three rocks"


def test_a_draft_opens_with_its_faults():
    assert read_draft(TEXT.replace('"A2"', '"B4"')).starts[0].fleets == ("B4", "D3")


@seeded
@given(spoilt(json.loads(TEXT), json.loads(write_layout(BALANCED))))
def test_a_spoilt_file_is_refused_or_makes_a_game(document):
    try:
        layout = read_layout(json.dumps(document))
    except BadLayout as error:
        assert str(error).isprintable()
    else:
        game = Game.new(layout.players, 1, Options(layout=layout))
        assert Game.from_json(game.to_json()).position == game.position
