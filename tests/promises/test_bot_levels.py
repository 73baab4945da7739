"""A table seats the level that was asked for, which counts its rivals' gold and never sees it."""

from functools import cache

import pytest

from cyclades_server.bots import make_bot
from cyclades_server.engine import Game, View
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.engine.history import Step
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import Save
from tests.tables.support import MINE, OPEN, World

STRONG = ("normal", "hard", "master")
SEED = 1


def decisions(kind):
    """Each decision of that kind in a game of `normal` bots: the game, its steps and its events."""
    game, events = Game.begin(3, SEED)
    steps = [Step(1, None, None, list(events))]
    while (seat := game.to_move) is not None:
        if isinstance(game.position.decision, kind):
            yield game, steps, events
        action = choice("normal", game, events)
        steps.append(Step(len(steps) + 1, seat, action, game.apply(action)))
        events += steps[-1].events


def choice(level, game, events, view=None):
    return make_bot(level, 1).choose(view or game.view(game.to_move), events, game.legal_actions())


@cache
def telling_turn():
    """A save in a turn, where no seed sways a bot and each level makes another move; and those."""
    for game, steps, events in decisions(Turn):
        moves = {level: choice(level, game, events) for level in STRONG}
        if len(set(moves.values())) == len(STRONG):
            return Save.of(game, history=steps), moves
    pytest.fail("the levels never all differ")


def create(world, save, plan, **terms):
    """The owner of a table at which `plan` is the seat to move."""
    seats = [plan if seat == save.game().to_move else MINE for seat in range(len(save.seats))]
    owner = world.client()
    owner.do(ask.CreateTable("Friday", seats, save=save, start_when_full=True, **terms))
    return owner


def planned(world, save, level):
    return create(world, save, ask.SeatPlan("bot", level=level))


def seated_in_the_lobby(world, save, level):
    owner = create(world, save, OPEN)
    owner.do(ask.SeatBot(save.game().to_move, level))
    return owner


def covering_for_a_person(world, save, level):
    owner = create(world, save, MINE)
    owner.do(ask.SeatBot(save.game().to_move, level))
    return owner


def kept_through_a_restart(world, save, level):
    owner = create(world, save, ask.SeatPlan("bot", level=level), bot_pause=60)
    assert len(owner.history) == len(save.history)
    owner = owner.again(World(world.folder.parent))
    owner.world.wait(60)
    return owner


@pytest.mark.parametrize(
    "seated", [planned, seated_in_the_lobby, covering_for_a_person, kept_through_a_restart]
)
@pytest.mark.parametrize("level", STRONG)
def test_a_table_plays_the_level_that_was_asked_for(tmp_path, level, seated):
    save, moves = telling_turn()
    owner = seated(World(tmp_path), save, level)
    assert owner.history[len(save.history)].action == moves[level]


def test_a_tables_hint_is_the_move_of_the_strongest(tmp_path):
    save, moves = telling_turn()
    owner = create(World(tmp_path), save, MINE)
    (hint,) = owner.do(ask.AskHint(owner.seq))
    assert hint.action == moves["master"]


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_strong_level_bids_from_the_history_as_if_it_saw_all_gold(level):
    swayed = 0
    for game, _, events in decisions(PlaceOffering):
        seeing = choice(level, game, [], View(game.to_move, game.position, game.gold))
        assert choice(level, game, events) == seeing
        swayed += choice(level, game, []) != seeing
        if swayed == 3:
            return
    pytest.fail("a guess would have bid the same")


def test_a_table_gives_its_bots_and_its_hints_the_history_to_count_from(tmp_path):
    for game, steps, events in decisions(Turn):  # noqa: B007
        if (counting := choice("master", game, events)) != choice("master", game, events[1:]):
            break
    else:
        pytest.fail("a guess would have moved the same")
    save = Save.of(game, history=steps)
    owner = planned(World(tmp_path / "bot"), save, "master")
    assert owner.history[len(steps)].action == counting
    owner = create(World(tmp_path / "hint"), save, MINE)
    assert owner.do(ask.AskHint(owner.seq))[0].action == counting


def test_neither_a_tables_bot_nor_its_hint_sees_gold_that_no_history_gives_away(tmp_path):
    for game, _, _ in decisions(Turn):
        seat = game.to_move
        gold = {other: amount + 17 * (other != seat) for other, amount in game.gold.items()}
        blind = choice("master", game, [])
        if choice("master", game, [], View(seat, game.position, gold)) != blind:
            break
    else:
        pytest.fail("a peek would have changed no move")
    save = Save.of(Game.restore(game.position, gold, game.chance))
    assert planned(World(tmp_path / "bot"), save, "master").history[0].action == blind
    owner = create(World(tmp_path / "hint"), save, MINE)
    assert owner.do(ask.AskHint(owner.seq))[0].action == blind
