"""What the board looks like: pieces that leave each other in view, and zooming that ends sharp."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, QPointF, QTimer
from PySide6.QtGui import QImage

from cyclades_qt.game_view.board import looks
from cyclades_qt.game_view.board.geometry import geometry
from cyclades_qt.game_view.board.scene import Sprite
from cyclades_qt.game_view.board.view import BoardView
from cyclades_server.engine import BOARDS, build_game
from cyclades_server.engine.actions import Build
from cyclades_server.presenter.text.force import Force
from tests.qt import gallery
from tests.qt.support import wait_for


@pytest.mark.parametrize("players", BOARDS)
def test_the_largest_army_leaves_its_metropolis_in_view(qapp, players):
    for name, slots in geometry(BOARDS[players]).slots.items():
        small = len(BOARDS[players].islands[name].cells) == 1
        army = Sprite(looks.Units("sparta", Force(8, True), compact=small), slots.troops)
        site = slots.metropolis
        points = [
            site.topLeft() + QPointF(x + 0.5, y + 0.5) * site.width() / 10
            for x, y in product(range(10), repeat=2)
        ]
        assert sum(map(army.covers, points)) <= 10, name


def test_five_players_fit_a_small_laptop_with_legible_names(people):
    ann = people(size=(1280, 640), language="ru")
    gallery.resume(ann, gallery.played(5, 3, gallery.under("poseidon", 2)))
    board = ann.game_view.board
    assert ann.window.size().toTuple() == (1280, 640)
    labels = [
        it for it in board.board.looks("position").values() if isinstance(it, looks.IslandLabel)
    ]
    assert min(it.size for it in labels) * board.transform().m11() >= 11


def difference(first, second):
    """The share of pixels whose green is plainly not the same."""
    images = [it.toImage().convertToFormat(QImage.Format.Format_RGBA8888) for it in (first, second)]
    a, b = (bytes(it.constBits())[1::4] for it in images)
    return sum(abs(x - y) > 24 for x, y in zip(a, b, strict=True)) / len(a)


def drawn_afresh(person):
    """The same part of the board, from a view that has drawn nothing before."""
    shown = person.game_view.board
    fresh = BoardView(person.position, person.game_view.players, print)
    fresh.resize(shown.size())
    fresh.show()
    fresh.show_prompt(person.prompt)
    fresh.setTransform(shown.transform())
    fresh.board.label_size = shown.board.label_size
    fresh.show_position(person.position, person.game_view.players)
    fresh.horizontalScrollBar().setValue(shown.horizontalScrollBar().value())
    fresh.verticalScrollBar().setValue(shown.verticalScrollBar().value())
    picture = fresh.viewport().grab()
    fresh.close()
    return picture


def test_a_zoom_shows_at_once_and_ends_sharp_and_at_rest(ann):
    ann.sit_down(build_game())
    board = ann.game_view.board
    before = board.viewport().grab()
    board.zoom_by(2.5, QPoint(200, 200))
    stretched, sharp = board.viewport().grab(), drawn_afresh(ann)
    assert difference(stretched, sharp) < difference(before, sharp) / 3
    wait_for(lambda: board.stills.region.isEmpty())
    assert difference(board.viewport().grab(), sharp) < 0.001
    wait_for(lambda: not any(it.isActive() for it in board.findChildren(QTimer)))


def test_a_zoom_starts_from_what_is_on_show(ann):
    ann.sit_down(build_game())
    board = ann.game_view.board
    wait_for(lambda: not any(it.isActive() for it in board.findChildren(QTimer)))
    ann.do(Build(ann.position.islands_of(0)[0]))
    assert difference(board.stills.mirror.take(), board.viewport().grab()) == 0
    board.zoom_by(2)
    for pan in (0, 70):
        board.horizontalScrollBar().setValue(board.horizontalScrollBar().value() + pan)
        wait_for(lambda: not any(it.isActive() for it in board.findChildren(QTimer)))
        assert difference(board.stills.mirror.take(), board.viewport().grab()) == 0


def test_panning_draws_what_comes_into_view(ann):
    ann.sit_down(build_game())
    board = ann.game_view.board
    board.zoom_by(2)
    wait_for(lambda: board.stills.region.isEmpty())
    for bar, step in ((board.horizontalScrollBar(), 130), (board.verticalScrollBar(), -90)):
        bar.setValue(bar.value() + step)
        board.viewport().repaint()
    assert difference(board.viewport().grab(), drawn_afresh(ann)) < 0.001
