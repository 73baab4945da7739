"""The auction that a bot plays ahead is the real one."""

from random import Random

import pytest

from cyclades_server.bots.auction.bidders import fancied
from cyclades_server.bots.auction.search import trials_for
from cyclades_server.bots.auction.worths import Closed
from cyclades_server.bots.skills import SKILLS
from cyclades_server.engine import MODULES, Options, build_game, city
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.events import OfferingsClosed, Paid
from tests.bots.support import capital, decisions, master
from tests.engine.boards.support import ODD_BOARDS
from tests.engine.support import only


@pytest.mark.parametrize("options", [None, Options(modules=tuple(MODULES), priests_on_sum=True)])
@pytest.mark.parametrize("players", [2, 4])
def test_offers_lead_to_the_turns_and_payments_that_they_do_in_the_game(players, options):
    outbid = 0
    for game, _, offer in decisions(["normal"] * players, 3, options, cycles=4):
        if isinstance(game.position.decision, PlaceOffering):
            bidders = master().mind.bidders(game, SKILLS["normal"])
            trial = trials_for(game.position, Random(1), 2)[0]
            expected, real = (
                bidders.played_out(game.position, [(offer, trial)], set())[0][0],
                game.copy(),
            )
            while not only(OfferingsClosed, events := real.apply(offer)):
                outbid += real.position.decision.barred is not None
                offer = fancied(*bidders.offers([real.position]), trial[real.to_move])
            paid = {it.seat: it.amount for it in only(Paid, events) if it.reason == "offering"}
            (closing,) = only(OfferingsClosed, events)
            assert expected == (closing.turns, tuple(paid.get(seat, 0) for seat in game.gold))
    assert outbid > 3


def test_a_win_that_its_seat_cannot_pay_for_after_the_offering_is_not_counted():
    own = city(Andros=capital(3), Ios=3, philosophers=2, gold=9)
    game = build_game(own, god=None, cycle=8, gods=("athena", "zeus", "ares"))
    turns = Turn(0, "athena"), Turn(1, "zeus"), Turn(2, "ares"), Turn(3, "apollo")
    closings = [Closed(turns, (paid, 1, 1, 0)) for paid in (5, 6)]
    affordable, too_dear = master().mind.bidders(game, SKILLS["master"]).worths.of_closed(closings)
    assert affordable[0] > 0.85 > 0.7 > too_dear[0]


def test_a_search_among_hoards_on_the_largest_board_weighs_no_more_than_its_bound():
    game = build_game(*[city(gold=900)] * 5, players=5, god=None, layout=ODD_BOARDS["rich"])
    bidders = master().mind.bidders(game, SKILLS["normal"])
    trials = [
        (Offer(game.position.gods[0], 1), it) for it in trials_for(game.position, Random(1), 400)
    ]
    seen = set()
    assert len(bidders.played_out(game.position, trials, seen)) == 400
    assert len(seen) <= 1 + 65_000 // 48
