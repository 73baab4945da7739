"""Auctions with a right answer, all of which `hard` finds. Seat 0 is the bot."""

from itertools import count

import pytest

from cyclades_server.bots import make_bot
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    Offer,
)
from tests.bots.support import capital, choice, hint

GODS = ("zeus", "athena", "poseidon")


def offerings(*cities, **rest):
    return build_game(*cities, **{"god": None, "gods": GODS, "cycle": 8, "open_gold": True, **rest})


def test_outbids_a_rival_who_would_win_with_athena():
    rival = city(Mykonos=capital(), Serifos=1, philosophers=3, gold=6)
    game = offerings(city(gold=12), rival, order=[2, 3, 1, 0])
    for offer in (Offer("apollo"), Offer("apollo"), Offer("athena", 6)):
        game.apply(offer)
    assert choice(game) == Offer("athena", 7)
    assert hint(game).reason == "stops_philosophers"
    assert hint(game).values == {"rival": 1, "god": "athena", "gold": 0}


def test_offers_more_than_a_later_rival_has_for_the_god_that_would_win():
    rival = city(Mykonos=capital(), Serifos=1, philosophers=3, gold=5)
    game = offerings(city(gold=12), rival, city(gold=0), city(gold=0))
    offer = choice(game)
    assert offer.god == "athena"
    assert offer.amount >= 5


def test_offers_enough_to_keep_the_god_that_wins():
    own = city(Andros=capital(3), Ios=3, philosophers=3, gold=12)
    offer = choice(offerings(own, city(gold=9), city(gold=3), city(gold=3)))
    assert offer.god == "athena"
    assert offer.amount >= 9


def test_keeps_back_the_price_of_the_winning_building():
    own = city(Ios=capital(3), Andros=isle(3, "port", "fortress", "university"), gold=7)
    offer = choice(offerings(own, city(gold=5), city(gold=2), city(gold=2)))
    assert offer == Offer("zeus", 5)


def test_takes_the_first_god_to_reach_the_pegasus_first():
    own = city(Andros=capital(2), Ios=5, gold=12)
    rival = city(Mykonos=capital(0), Serifos=4, gold=5)
    game = offerings(own, rival, city(gold=1), city(gold=1), track=[None, None, "pegasus"])
    assert choice(game).god == GODS[0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_bots_with_hoards_finish_their_auction(level):
    game, bot = offerings(*[city(gold=9999)] * 4, open_gold=False), make_bot(level, 1)
    for offers in count():
        if game.position.phase != "offerings":
            break
        assert offers < 500
        game.apply(bot.choose(game.view(game.to_move), [], game.legal_actions()))


@pytest.mark.parametrize(
    ("rival", "track"),
    [
        (city(Mykonos=capital(), Serifos=1, philosophers=2, gold=9), []),
        (
            city(Mykonos=capital(), Serifos=1, philosophers=2, priests=3, gold=2),
            [None, None, "sphinx"],
        ),
    ],
)
def test_master_outbids_a_rival_who_would_win(rival, track):
    gods = ("athena", "zeus", "ares")
    game = offerings(city(gold=14), rival, gods=gods, track=track, order=[2, 3, 1, 0])
    for offer in (Offer("apollo"), Offer("apollo"), Offer("athena", 4)):
        game.apply(offer)
    assert choice(game, "master").god == "athena"


def test_master_keeps_back_the_price_of_the_winning_building():
    own = city(Ios=capital(3), Andros=isle(3, "port", "fortress", "university"), gold=7)
    game = offerings(own, city(gold=5), city(gold=2), city(gold=2))
    assert choice(game, "master") == Offer("zeus", 5)
