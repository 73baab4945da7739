from PySide6.QtCore import Qt

from cyclades_server.engine import Game, Options, build_game
from cyclades_server.engine.modules.placement import worth
from cyclades_server.presenter.text.chronicle import told
from tests.presenter.support import table
from tests.qt.modules.support import refusal, shown
from tests.qt.support import wait_for


def placing_first(god):
    return build_game(
        players=3, modules=("placement",), cycle=0, god=god, then=((1, "zeus"), (2, "apollo"))
    )


def test_the_gods_name_their_gifts_and_apollo_takes_one_marker(ann):
    ann.sit_down(Game.new(4, 1, Options(modules=("placement",))), people=(0, 1, 2, 3))
    cards = ann.game_view.gods.cards
    assert "Gift: a third troop" in cards["ares"].toolTip()
    assert "Bid for a gift" in ann.prompt.text and "Cycle 1 pays no income" in ann.prompt.text
    ann.pick(("offer", "apollo", 0))
    assert refusal(ann, ("offer", "apollo", 0)) == "In this round Apollo takes only one marker."
    ann.game_view.show_view(build_game(modules=("placement",)).view(0))
    assert "Recruit troops" in cards["ares"].toolTip()


def test_each_spot_shows_its_worth_before_it_is_chosen(ann):
    ann.sit_down(placing_first("ares"))
    spots = shown(ann, "worth")
    assert {place for _, place in spots} == set(ann.position.islands)
    reaches = worth(ann.position, 0, "Delos").reaches
    assert spots["worth", "Delos"].items == (
        ("income", "2"),
        ("temple", "1"),
        ("island", str(len(reaches))),
    )
    ann.hover(*ann.game_view.locate(("place", "Delos")))
    assert set(shown(ann, "touched")) == set(reaches) != set()
    ann.pick(("place", "Delos"))
    assert refusal(ann, ("place", "Delos")) == "Choose an island that nobody owns."
    ann.pick(("place", "Thera"))
    assert ann.prompt.text.startswith("Ares's gift")
    ann.pick(("place", "Delos"))
    trade = ann.lit("place") & set(ann.position.board.trade_routes)
    assert trade and all(("income", "1") in shown(ann, "worth")["worth", it].items for it in trade)


def test_all_the_pieces_can_be_placed_with_the_keyboard(ann):
    ann.sit_down(placing_first("poseidon"))
    for _ in range(5):
        seq = ann.picture.seq
        wait_for(ann.asked)
        ann.key(Qt.Key.Key_Right)
        ann.key(Qt.Key.Key_Return)
        wait_for(lambda seq=seq: ann.picture.seq > seq)
    assert (len(ann.position.islands_of(0)), ann.position.fleet_reserve(0)) == (2, 5)


def test_the_chronicle_tells_each_island_once_and_that_cycle_1_pays_nothing():
    game = placing_first("athena")
    start, events = game.position.copy(), []
    while not game.position.cycle:
        events += game.apply(game.legal_actions()[0])
    lines = told(events, table(0), start)
    landed = [it.place for it in lines if "claims" in it.text or "lands a troop" in it.text]
    assert len(landed) == len(set(landed)) == 6
    assert lines[-1].text.startswith("No income in cycle 1")
