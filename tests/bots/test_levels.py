import json

import msgspec
import pytest
from msgspec.structs import replace

from cyclades_server import bots
from cyclades_server.bots import LEVELS, make_bot
from cyclades_server.bots.thinking import shipped_mind
from cyclades_server.engine import Chance, Game, Options, View, build_game, city, isle
from cyclades_server.engine.actions import Done, EndTurn, Offer, Recruit
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.events import CreatureFinished, Moved, TurnBegan
from cyclades_server.engine.terms import CREATURES
from cyclades_server.storage import Save
from cyclades_server.tables.game.bot_jobs import ask_bot
from cyclades_server.tables.game.match import Match
from tests.bots.support import choice, decisions, played, turn_of
from tests.engine.support import bought, play
from tests.tables.support import ManualRuntime

THINKING = LEVELS[1:]


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        (["hard", "easy"], Options(priests_on_sum=True, metropolises=1)),
        (["normal", "normal"], Options()),
        (
            ["master", "normal"],
            Options(priests_on_sum=True, most_metropolises_first=True, metropolises=1),
        ),
        (["normal", "easy", "normal"], Options(metropolises=3, most_metropolises_first=True)),
        (["normal", "random", "easy", "normal"], Options(open_gold=True)),
        (["easy", "normal", "hard", "random", "normal"], Options(metropolises=1)),
    ],
)
def test_games_finish_with_legal_actions_under_every_option(levels, options):
    game, _ = played(levels, 3, options)
    assert game.winners


def asked_by_a_table(level, game, monkeypatch):
    """All that a table hands to a bot about a game that begins here, and what the bot chooses."""
    given, chosen, runtime = [], [], ManualRuntime()

    class Watched:
        def choose(self, *arguments):
            given.append(arguments)
            return make_bot(level, 1).choose(*arguments)

    monkeypatch.setattr(bots, "make_bot", lambda level, seed: Watched())
    ask_bot(runtime, "table", Match.resumed(Save.of(game)), game.to_move, level, chosen.append)
    runtime.wait()
    return given, chosen


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_sees_a_secret(level, monkeypatch):
    """Two games differ in the dice to come and in the rivals' gold, which no history gives away."""
    would_matter = 0
    for game, _, _ in decisions(["normal"] * 4, 5, cycles=3):
        seat, actions = game.to_move, game.legal_actions()
        gold = {it: amount + 17 * (it != seat) for it, amount in game.gold.items()}
        twin = Game.restore(game.position, gold, Chance.seeded("another"))
        given, chosen = asked_by_a_table(level, game, monkeypatch)
        assert (given, chosen) == asked_by_a_table(level, twin, monkeypatch)
        assert chosen[0] in actions
        peeking = make_bot(level, 1).choose(View(seat, game.position, gold), [], actions)
        would_matter += peeking != chosen[0]
    assert would_matter or level in ("random", "easy"), "a leak would change no choice here"


@pytest.mark.parametrize("level", LEVELS)
def test_a_kept_bot_chooses_as_a_fresh_one_and_changes_nothing(level):
    kept = make_bot(level, 4)
    for game, events, action in decisions([level] * 3, 4, cycles=2):
        # So the next fresh bot remembers nothing either, while the kept one remembers all.
        shipped_mind.cache_clear()
        view = game.view(game.to_move)
        assert kept.choose(view, events, game.legal_actions()) == action
        assert view == game.view(game.to_move)


def test_a_view_whose_keys_were_sorted_gets_the_same_choice():
    for game, events, action in decisions(["normal"] * 3, 4, cycles=3):
        stored = json.loads(msgspec.json.encode(game.view(game.to_move)))
        view = msgspec.json.decode(json.dumps(stored, sort_keys=True), type=View)
        assert list(view.position.islands) != list(game.position.islands)
        assert make_bot("normal", 4).choose(view, events, game.legal_actions()) == action


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_can_take_over_at_any_kind_of_decision(level):
    seen = set()
    for seed in range(4):
        for game, events, _ in decisions(["random"] * 4, seed, cycles=40):
            decision = game.position.decision
            kind = (type(decision), *[getattr(decision, it, 0) for it in ("creature", "step")])
            if kind not in seen:
                seen.add(kind)
                actions = game.legal_actions()
                assert (
                    make_bot(level, 0).choose(game.view(game.to_move), events, actions) in actions
                )
    assert len(seen) > 25


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("creature", CREATURES)
def test_every_creature_is_put_to_use(level, creature):
    own = city(Andros=isle(3, "port", "port"), Ios=isle(1, prosperity=2), B3=3, priests=1, gold=2)
    rival = city(
        Syros=isle(4, "temple"), Milos=1, C3=1, F5=1, F6=1, priests=2, philosophers=2, gold=9
    )
    game = bought(creature, own, rival, god="athena", then=[(1, "ares")], discard=[])
    if creature == "chimera":
        game = bought(creature, own, rival, god="athena", discard=["fates"])
    action = make_bot(level, 0).choose(game.view(0), [], game.legal_actions())
    assert action != Done()


@pytest.mark.parametrize("level", THINKING)
def test_nothing_silly(level):
    """No free recruit is passed up, and no fleet sails straight back within a turn."""
    levels = [level, "normal", "easy", "normal"]
    for game, events, action in decisions(levels, 8, cycles=5 if level == "master" else 7):  # noqa: B007
        turn = game.position.decision
        if action == EndTurn() and isinstance(turn, Turn) and not turn.recruited:
            assert not any(isinstance(it, Recruit) for it in game.legal_actions())
    last = None
    for event in events:
        if isinstance(event, Moved) and event.by == "sail":
            assert (event.target, event.origin, event.count) != last
            last = (event.origin, event.target, event.count)
        elif isinstance(event, TurnBegan):
            last = None
        elif isinstance(event, CreatureFinished) and not event.used:
            assert event.creature in ("pegasus", "satyr", "cyclops", "chimera")


def test_a_second_marker_leaves_the_gold_that_the_first_needs_to_win():
    capital = isle(1, metropolis=True)
    own = city(Delos=capital, Ios=capital, Amorgos=isle(1, "temple", "fortress", "university"))
    game = build_game(
        own, players=2, god=None, order=[0, 0, 1, 1], gods=("poseidon", "zeus", "ares")
    )
    game.apply(Offer("poseidon", 8))
    assert make_bot("normal", 0).choose(game.view(0), [], game.legal_actions()) == Offer("apollo")


@pytest.mark.parametrize("level", THINKING)
def test_a_free_god_is_better_than_a_single_coin_from_apollo(level):
    game = build_game(
        city(gold=7), god=None, order=[1, 2, 3, 0], gods=("ares", "zeus", "athena"), cycle=2
    )
    play(game, Offer("apollo"), Offer("ares", 5), Offer("zeus", 2))
    for seed in range(10):
        assert make_bot(level, seed).choose(game.view(0), [], game.legal_actions()).god != "apollo"


def test_the_rich_do_not_sell_to_the_sphinx():
    game = build_game(city(B3=6, gold=25), god="athena", track=[None, None, "sphinx"])
    bot = make_bot("hard", 0)
    while (action := bot.choose(game.view(0), [], game.legal_actions())) != EndTurn():
        game.apply(action)
    assert "sphinx" in game.position.track


@pytest.mark.parametrize("level", THINKING)
def test_the_last_two_troops_are_not_sold_to_the_sphinx(level):
    game = bought("sphinx", city(Andros=2, Ios=1, gold=2), god="athena")
    turn_of(game, level)
    assert game.position.troop_reserve(0) <= 6


@pytest.mark.parametrize("creature", ["fates", "harpy", "chiron"])
@pytest.mark.parametrize("leader", [0, 1])
def test_a_creature_is_used_even_in_a_game_that_is_decided(creature, leader):
    cities = [city(Andros=1, Ios=1, gold=2), city(Syros=1, Milos=1)]
    game = bought(creature, *cities, god="athena")
    for island in game.position.islands_of(leader):
        game.position.islands[island] = replace(game.position.islands[island], metropolis=True)
    assert choice(game, "master") != Done()


def test_a_spectators_view_is_refused():
    game = Game.new(4, 1)
    with pytest.raises(ValueError, match="seat that is to move"):
        make_bot("hard").choose(game.view(None), [], game.legal_actions())


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("Hard", "use random, easy, normal, hard, master or module:Class"),
        ("", "is not a bot"),
        ("json:", "is not a bot"),
        ("./builder.py:Builder", "is not a bot"),
        ("no_such_module_here:Bot", "No module named"),
        ("json:Missing", "has no attribute"),
        ("json:JSONDecoder", "has no choose"),
    ],
)
def test_a_bad_name_is_explained(name, complaint, monkeypatch):
    monkeypatch.syspath_prepend("")  # So that the search path is put back afterwards.
    with pytest.raises(ValueError, match=complaint):
        make_bot(name)
