"""The auction that `hard` plays ahead is the real one."""

from random import Random

import pytest

from cyclades_server.bots.auction import heuristic
from cyclades_server.bots.auction.cycle_model import cycle_model
from cyclades_server.bots.auction.rollout import Rollout
from cyclades_server.bots.players import HardBot
from cyclades_server.engine import build_game, city
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.events import OfferingsClosed, Paid
from tests.bots.support import decisions
from tests.engine.support import only

BOT = HardBot(0)


@pytest.mark.parametrize("players", [2, 4])
def test_offers_lead_to_the_turns_and_payments_that_they_do_in_the_game(players, monkeypatch):
    outbid = 0
    for game, _, offer in decisions(["normal"] * players, 3, cycles=4):
        if not isinstance(game.position.decision, PlaceOffering):
            continue
        model = cycle_model(BOT.evaluator, game.position, game.gold)
        rollout = Rollout(model, game.position, game.gold, game.to_move, BOT.rules)
        expected = []
        monkeypatch.setattr(model, "chances", lambda *it, to=expected: to.append(it) or [0] * 5)
        rng = Random(1)
        noise = [{god: rng.gauss(0, 1) for god in game.position.gods} for _ in game.gold]
        rollout._play(game.position, offer, noise, thinking=False)
        monkeypatch.undo()

        real = game.copy()
        while not only(OfferingsClosed, events := real.apply(offer)):
            seat, barred = real.to_move, real.position.decision.barred
            outbid += barred is not None
            offer = heuristic.bid(
                real.position, game.gold, rollout.wanted, seat, barred, BOT.rules, noise[seat]
            )
        paid = {it.seat: it.amount for it in only(Paid, events) if it.reason == "offering"}
        (closed,) = only(OfferingsClosed, events)
        assert expected == [(closed.turns, [paid.get(seat, 0) for seat in game.gold])]
    assert outbid > 3


@pytest.mark.parametrize(("islands", "gift"), [({"Ios": 1}, 4), ({"Ios": 1, "Andros": 1}, 1)])
def test_apollo_is_expected_to_give_what_he_gives(islands, gift):
    assert build_game(city(gold=0, **islands), god="apollo").gold[0] == gift
    game = build_game(city(**islands), god=None)
    model = cycle_model(BOT.evaluator, game.position, game.gold)
    first = Turn(1, "apollo")
    prayed = model.chances([first, Turn(0, "apollo")], [0, 0, 0, 0])
    assert prayed == pytest.approx(model.chances([first], [-gift, 0, 0, 0]))
    assert heuristic.god_values(game.position, game.gold, BOT.rules)[0]["apollo"].worth == gift
