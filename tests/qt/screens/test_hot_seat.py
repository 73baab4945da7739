"""With several people at one computer, nothing gives away gold that is covered."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import BuyCreature, PickSpace
from tests.engine.support import play


def offering(gold):
    return build_game(city(gold=gold), god=None)


def turn(gold):
    return build_game(city(B3=1, gold=gold), god="poseidon", track=("giant", "fates", "kraken"))


def kraken(gold):
    game = turn(gold + 2)
    play(game, BuyCreature("kraken"), PickSpace("H4"))
    return game


@pytest.mark.parametrize("situation", [offering, turn, kraken])
def test_the_window_is_the_same_to_the_pixel_for_a_poor_and_a_rich_player(ann, situation):
    seen = []
    for gold in (0, 23):
        ann.sit_down(situation(gold), people=(0, 1))
        ann.hover(ann.game_view.banner)
        seen.append((ann.prompt, ann.game_view.grab().toImage()))
    assert seen[0] == seen[1]
    assert any(choice.price for choice in seen[1][0].choices.values() if choice.enabled)


def test_what_cannot_be_paid_is_refused_only_when_chosen(ann):
    ann.sit_down(offering(2), people=(0, 1))
    ann.pick(("offer", "ares", 9))
    assert ann.game_view.toast.text() == "You cannot pay 9 gold."
    assert ann.picture.history == []


def test_gold_shows_only_while_its_owner_peeks(ann):
    ann.sit_down(build_game(city(gold=4), city(gold=9)), people=(0, 1))
    rows = ann.game_view.cities.rows

    def shown():
        return [row.gold for row in rows]

    assert shown() == [None] * 4
    ann.hold(rows[1].peek)
    assert shown() == [None, 9, None, None]
    ann.release(rows[1].peek)
    ann.focus()
    QTest.keyPress(ann.window.windowHandle(), Qt.Key.Key_G)
    assert shown() == [4, None, None, None]
    QTest.keyRelease(ann.window.windowHandle(), Qt.Key.Key_G)
    assert shown() == [None] * 4


def test_open_gold_covers_nothing(ann):
    ann.sit_down(build_game(city(gold=4), city(gold=9), open_gold=True), people=(0, 1))
    assert [row.gold for row in ann.game_view.cities.rows] == [4, 9, 10, 10]
