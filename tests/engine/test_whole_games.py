"""What holds at every decision of seeded random games, at every player count and option."""

import hashlib
import random
import re
from collections import Counter
from functools import cache
from typing import get_args

import msgspec
import pytest

from cyclades_server.engine import (
    MODULES,
    Action,
    Chance,
    Event,
    Game,
    IllegalAction,
    Options,
    View,
    invariants,
    legal_actions,
    price,
    setup_view,
    why_not,
)
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import Decision, GiveUpBuildings, PlaceMetropolis
from cyclades_server.engine.events import (
    CreatureUsed,
    FleetPlaced,
    Moved,
    Paid,
    Recruited,
    Retreated,
)
from cyclades_server.engine.modules.hades import undead_seat, underworld
from cyclades_server.engine.refusals import REASONS
from scripts import soak
from tests.engine.support import only

# These give each player count every goal, and each other option both on and off. In the last
# three a player is knocked out, which is rare in random play.
BASE_GAMES = [*range(0, 280, 7), 145, 194, 364]
# Each set of modules, and each player count with all of them.
MODULE_GAMES = [*range(1000, 1007), 1007, 1014, 1077]
NUMBERS = BASE_GAMES + MODULE_GAMES
each_game = pytest.mark.parametrize("number", NUMBERS)


def table(number):
    return soak.module_table(number) if number in MODULE_GAMES else soak.table(number)


@cache
def record(number):
    """Each step of a game, as (game before, action, events, game after). Copy before playing on."""
    players, options = table(number)
    game = Game.new(players, number, options)
    steps, before = [], game.copy()
    for action in soak.moves(game, number):
        events = game.apply(action)
        steps.append((before, action, events, before := game.copy()))
    return steps


def some(number, count):
    """Games at `count` decisions of each kind, so that rare kinds are not crowded out."""
    by_kind = {}
    for game, *_ in record(number):
        decision = game.position.decision
        by_kind.setdefault(getattr(decision, "creature", type(decision)), []).append(game)
    rng = random.Random(number)
    return [it for games in by_kind.values() for it in rng.sample(games, min(count, len(games)))]


def test_the_games_reach_every_option_decision_action_event_and_creature():
    tables = [table(number) for number in NUMBERS]
    for option, values in [
        ("metropolises", 5),
        ("open_gold", 2),
        ("most_metropolises_first", 2),
        ("priests_on_sum", 2),
    ]:
        assert len({(players, getattr(it, option)) for players, it in tables}) == 4 * values
    steps = [step for number in NUMBERS for step in record(number)]
    events = [event for _, _, batch, _ in steps for event in batch] + Game.begin(2, 1)[1]
    assert {type(game.position.decision) for game, *_ in steps} == set(get_args(Decision))
    assert {type(action) for _, action, *_ in steps} == set(get_args(Action))
    assert set(map(type, events)) == set(get_args(Event))
    assert {event.creature for event in only(CreatureUsed, events)} == set(
        Options(modules=tuple(MODULES)).rules.cards
    )


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("seed", range(5))
def test_uniformly_random_games_finish(players, seed):
    game, rng = Game.new(players, seed), random.Random(seed)
    while game.to_move is not None and game.position.cycle <= 200:
        game.apply(rng.choice(game.legal_actions()))
    assert game.winners


@each_game
def test_gold_pieces_and_cards_always_add_up(number):
    for *_, game in record(number):
        it = game.position
        assert bool(game.legal_actions()) != bool(game.winners)
        assert min(game.gold.values()) >= 0
        cards = [*filter(None, it.track), *it.deck, *it.discard, *it.in_play, *it.figures]
        assert sorted(cards) == sorted(it.rules.cards)
        pieces = Counter()
        for land in it.islands.values():
            pieces[land.owner, "troops"] += land.troops
        for fleets in it.fleets.values():
            pieces[fleets.seat, "fleets"] += fleets.count
        if battle := it.battle:
            kind = "troops" if battle.place in it.islands else "fleets"
            pieces[battle.attacker, kind] += battle.attackers
        for place in underworld(it).undead:
            pieces[undead_seat(it), "troops" if place in it.islands else "fleets"] -= 1
        assert 0 <= min(pieces.values()) <= max(pieces.values()) <= 8
        assert max(player.philosophers for player in it.players) < 4
        if game.to_move is not None and not isinstance(
            it.decision, GiveUpBuildings | PlaceMetropolis
        ):
            assert all(len(set(it.buildings_of(seat))) < 4 for seat in game.gold)


@each_game
def test_pieces_never_arrive_among_a_rivals_but_by_attack(number):
    arrivals = {Moved: "target", Retreated: "target", Recruited: "place", FleetPlaced: "space"}
    for before, _, events, _ in record(number):
        view = before.view(None)
        for event in events:
            if type(event) in arrivals:
                place = getattr(event, arrivals[type(event)])
                land, fleets = view.position.islands.get(place), view.position.fleets.get(place)
                assert not (land and land.troops and land.owner != event.seat)
                assert not (fleets and fleets.seat != event.seat)
            event.apply(view.position, view.gold)


@each_game
def test_saving_and_loading_at_every_decision_changes_nothing(number):
    saved = record(number)[0][0].to_json()
    for before, action, events, after in record(number):
        game = Game.from_json(saved)
        assert game.legal_actions() == before.legal_actions()
        assert game.apply(action) == events
        saved = game.to_json()
        assert saved == after.to_json()
    assert Game.from_json(saved).winners == after.winners


@each_game
def test_events_rebuild_every_view(number):
    players, options = table(number)
    _, opening = Game.begin(players, number, options)
    start = setup_view(players, options).after(opening)
    views = [start.seen_by(seat) for seat in (None, *range(players))]
    for _, _, events, after in record(number):
        views = [view.after(events) for view in views]
        assert views == [after.view(view.seat) for view in views]


@each_game
def test_actions_events_and_views_survive_json(number):
    decoder = msgspec.json.Decoder(tuple[list[Action], list[Event], View])
    for before, _, events, _ in record(number):
        sent = list(before.legal_actions()), events, before.view(before.to_move)
        received = decoder.decode(msgspec.json.encode(sent))
        assert received == sent
        assert legal_actions(received[2]) == sent[0]


@each_game
def test_every_listed_action_applies_at_its_price(number):
    for game in some(number, 5):
        saved, legal = game.to_json(), game.legal_actions()
        assert len(set(legal)) == len(legal)
        for action in legal:
            branch = game.copy()
            events = branch.apply(action)
            invariants.check(branch.position, branch.gold)
            cost = price(game.position, action)
            assert cost <= game.gold[game.to_move]
            if not isinstance(action, Offer):
                paid = [it.amount for it in only(Paid, events) if it.reason != "griffon"]
                assert sum(paid) == cost
        assert game.to_json() == saved


@each_game
def test_any_other_action_is_refused_with_a_reason_and_changes_nothing(number):
    rng = random.Random(number)
    # What is legal at another moment, or on another board, makes a likely mistake here.
    pool = {}
    for other in (number, NUMBERS[number % 3]):
        for game in some(other, 5):
            for action in game.legal_actions():
                pool.setdefault(type(action), []).append(action)
    for original in some(number, 5):
        game = original.copy()
        legal, view = game.legal_actions(), game.view(game.to_move)
        for action in [it for kind in pool.values() for it in rng.choices(kind, k=3)]:
            if action in legal:
                assert why_not(view, action) is None
                continue
            with pytest.raises(IllegalAction) as caught:
                game.apply(action)
            assert caught.value.refusal == why_not(view, action)
            assert caught.value.refusal.code in REASONS and str(caught.value)
        assert (game.to_json(), game.legal_actions()) == (original.to_json(), legal)


@pytest.mark.parametrize("number", [it for it in NUMBERS if not table(it)[1].open_gold])
def test_rivals_gold_and_the_seed_change_nothing_that_a_seat_sees(number):
    rng = random.Random(number)
    for game, *_ in record(number):
        for seat in {None, game.to_move, rng.randrange(len(game.gold))}:
            gold = {it: game.gold[it] if it == seat else rng.randrange(30) for it in game.gold}
            other = Game(game.position.copy(), gold, Chance("another seed", rng.randrange(99)))
            assert msgspec.json.encode(other.view(seat)) == msgspec.json.encode(game.view(seat))
            if seat == game.to_move:
                assert other.legal_actions() == game.legal_actions()
            else:
                assert legal_actions(game.view(seat)) == []


@each_game
def test_nothing_that_follows_an_action_betrays_gold_but_the_griffon_and_the_end(number):
    """Not even by a question that is skipped for a player who could not pay."""
    for before, action, events, _ in record(number):
        if not any(type(event).__name__ in ("GoldShown", "GameEnded") for event in events):
            gold = {seat: amount + 20 for seat, amount in before.gold.items()}
            richer = Game(before.position.copy(), gold, before.copy().chance)
            assert richer.apply(action) == events


def test_chance_is_the_same_everywhere():
    """A change here would give every saved game other dice."""
    chance = Chance.seeded(7)
    digests = [hashlib.blake2b(b"7:%d" % draw, digest_size=8).hexdigest() for draw in range(5)]
    assert [chance.below(1000) for _ in range(5)] == [int(it, 16) % 1000 for it in digests]


def test_a_game_without_a_seed_gets_its_own():
    assert Game.new().chance.seed != Game.new().chance.seed


def test_the_soak_counts_its_games(capsys):
    assert soak.main(["--games", "1", "--first", "1"]) == 0
    assert "1 games: 1 finished, 0 stopped at 100 cycles, 0 failed" in capsys.readouterr().out


def test_the_soak_warns_hints_and_reviews_a_short_game_with_every_module(capsys):
    flags = "--modules --advice --effort 500 --bots easy --games 1 --first 76"
    assert soak.main(flags.split()) == 0
    assert re.search("1 finished.*, [1-9][0-9]+ hints", capsys.readouterr().out, re.DOTALL)


def test_the_soak_names_a_game_that_breaks_an_invariant(capsys, monkeypatch):
    monkeypatch.setattr(Paid, "apply", lambda paid, position, gold: gold.update({paid.seat: -1}))
    assert soak.main(["--games", "1", "--first", "6"]) == 1
    assert "Game 6 failed" in capsys.readouterr().err
