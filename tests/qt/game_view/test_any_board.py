"""The window on boards that are not the printed ones."""

import pytest

from cyclades_qt.game_view.board.geometry import geometry
from cyclades_qt.screens.replay import ReplayScreen
from cyclades_server import i18n
from cyclades_server.engine import Options, board_for
from cyclades_server.presenter.text import names, tips
from cyclades_server.presenter.text.log_line import LogLine, condensed
from tests.qt import gallery
from tests.qt.odd_boards import HEBREW, LAGOON, ODD, VAST
from tests.qt.text.test_scripts import left_to_right


def test_a_lagoon_is_sea():
    shapes = geometry(board_for(ODD))
    assert [shapes.place_at(shapes.centres[it]) for it in ("C2", "C3")] == [LAGOON, "C3"]


@pytest.mark.parametrize("layout", [ODD, VAST], ids=["odd", "vast"])
def test_every_sea_space_has_a_name_of_its_own(layout):
    board = board_for(layout)
    assert len({names.place(board, space) for space in board.seas}) == len(board.seas)


def test_only_our_islands_are_translated_and_no_name_is_markup_or_turns_a_line(people):
    i18n.use_language("ru")
    assert [names.island(it) for it in ("Delos", "Cancel", LAGOON)] == ["Делос", "Cancel", LAGOON]
    assert "&lt;b&gt;" in tips.tip(names.island(LAGOON))
    assert left_to_right(f"{names.island(HEBREW)} 12 gold", HEBREW, "12", "gold")
    lines = [LogLine("", run="{list}.", items=(it,)) for it in (LAGOON, "{last}")]
    assert condensed(lines)[0].text == f"{LAGOON}, {{last}}."


@pytest.mark.parametrize(("layout", "cycles"), [(ODD, 4), (VAST, 2)], ids=["odd", "vast"])
def test_a_game_is_played_by_clicks_and_replayed(ann, layout, cycles):
    options = Options(layout=layout, metropolises=4)
    gallery.resume(ann, gallery.played(layout.players, 1, lambda position: True, options=options))
    ann.play_until(lambda: ann.asked() and ann.position.cycle > cycles, "easy")
    assert any(it.name in line for it in layout.islands for line in ann.chronicle())
    ann.menu("review")
    ann.at(ReplayScreen).seek(5)
    assert ann.game_view.board.board.geometry.board.layout == layout


def test_a_vast_board_zooms_as_close_as_a_printed_one(ann):
    options = Options(layout=VAST)
    gallery.resume(ann, gallery.played(5, 1, lambda position: True, options=options))
    ann.game_view.board.zoom_by(100)
    assert ann.game_view.board.transform().m11() == pytest.approx(2)
