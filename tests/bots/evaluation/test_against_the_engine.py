"""Where the evaluation keeps a faster form of a rule, it gives the engine's answer."""

import pytest
from msgspec.structs import replace

from cyclades_server.bots.evaluation.battles import typical_battle
from cyclades_server.bots.evaluation.bitboard import around, bitboard_for, chains
from cyclades_server.bots.evaluation.holdings import summarise_land
from cyclades_server.bots.evaluation.threats import find_threats, troops_for
from cyclades_server.engine import BOARDS, Chance, Game, build_game, city, defence, isle
from cyclades_server.engine.actions import Build, March, Recruit
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis, Turn, UseCreature
from cyclades_server.engine.rules import cycle, metropolises, movement, routes
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import FAVOURS, GREAT_GODS, MAX_PIECES
from tests.bots.support import real_games
from tests.engine.support import held, legal


def seats_in_real_games():
    for game in real_games():
        for seat, own in enumerate(find_threats(game.position, game.gold)):
            if not game.position.players[seat].out:
                yield game.position, seat, own


@pytest.mark.parametrize("players", BOARDS)
def test_bits_touch_where_spaces_do(players):
    bitboard = bitboard_for(BOARDS[players])
    for space, neighbours in BOARDS[players].neighbours.items():
        assert around(bitboard.bits[space]) & bitboard.sea == bitboard.mask([space, *neighbours])


def test_chains_join_the_islands_that_a_march_can():
    longest = 0
    for position, seat, own in seats_in_real_games():
        bitboard = bitboard_for(position.board)
        names = bitboard.names
        found, linked = chains(bitboard, own.holdings.islands, own.waters)
        pairs = {(names[a], names[b]) for homes, others in found for a in homes for b in others}
        assert pairs == {
            (home, other)
            for home in position.islands_of(seat)
            for other in routes.joined_islands(position, seat, home)
            if position.islands[other].owner != seat
        }
        longest = max(longest, linked.bit_count())
    assert longest > 4


def test_islands_fall_earn_and_have_room_as_in_the_engine():
    bonuses = set()
    for position, seat, own in seats_in_real_games():
        assert own.holdings.income + own.trade_routes == position.income(seat)
        assert own.holdings.has_site == bool(metropolises.sites(position, seat))
        for name, summary in zip(position.islands, summarise_land(position).summaries, strict=True):
            defended = defence(position, name)
            bonuses.add((defended.bonus, defended.minotaur))
            assert summary.falls == [float(defended.odds(it)) for it in range(MAX_PIECES + 1)]
            assert bool(summary.room) == (position.free_plot(name) is not None)
    assert bonuses >= {(0, False), (1, False), (2, False), (0, True)}


def test_a_landing_is_feared_only_where_the_engine_allows_one():
    """With a troop to spare on every island, since the evaluation counts on recruits."""
    last_islands = 0
    for position, seat, own in seats_in_real_games():
        if position.troop_reserve(seat):
            manned = position.copy()
            for name in position.islands_of(seat):
                manned.islands[name] = replace(position.islands[name], troops=1)
            targets = {it.target for it in movement.marches(manned, seat)}
            assert bool(own.chain.all_loot) <= bool(targets - set(position.islands_of(seat)))
            last_islands += bool(own.forbidden)
    assert last_islands > 100


@pytest.mark.parametrize(("metropolis", "feared"), [(False, False), (True, True)])
def test_a_last_island_is_in_danger_only_from_a_win(metropolis, feared):
    game = build_game(
        city(Andros=isle(4, metropolis=metropolis), C3=1), city(Syros=isle(1, metropolis=True))
    )
    assert (March("Andros", "Syros", 4) in game.legal_actions()) == feared
    assert bool(find_threats(game.position, game.gold)[1].chain.danger) == feared


def turn_under(god, position, seat, gold):
    """The seat's turn as the engine begins it, with this much gold."""
    state = State(position.copy(), dict.fromkeys(range(len(position.players)), gold), Chance("0"))
    state.position.stack, state.position.queue = [], [Turn(seat, god)]
    cycle.advance(state)
    return Game(state.position, state.gold, state.chance)


def is_founding(game):
    return isinstance(game.position.decision, GiveUpBuildings | PlaceMetropolis)


def founds(game, *actions):
    game = game.copy()
    for action in actions:
        game.apply(action)
    return is_founding(game)


def test_the_price_of_a_metropolis_by_a_gods_favours_is_the_engines():
    prices = set()
    for position, seat, own in seats_in_real_games():
        for god in GREAT_GODS if own.holdings.has_site else ():
            price = own.founding_price(god)
            prices.add(price)
            for gold in range(5):
                game = turn_under(god, position, seat, gold)
                ways = [*legal(game, Build), *(legal(game, Recruit) if god == "athena" else ())]
                possible = is_founding(game) or any(founds(game, it) for it in ways)
                assert possible == (price is not None and price <= gold)
    assert prices == {None, 0, 2, 4}


def test_the_creatures_said_to_found_a_metropolis_are_those_that_do():
    seen = set()
    for position, seat, own in seats_in_real_games():
        for creature in ("satyr", "cyclops"):
            game = turn_under("ares", position, seat, 0)
            game.position.stack.append(UseCreature(seat, creature))
            game.position.in_play.append(creature)
            uses = game.legal_actions()[:-1]
            if uses and own.holdings.has_site:
                possible = any(founds(game, it) for it in uses)
                assert possible == (creature in own.founding_creatures())
                seen.add((creature, possible))
    assert len(seen) == 4


@pytest.mark.parametrize("gold", range(sum(FAVOURS["ares"].prices) + 2))
def test_gold_buys_as_many_troops_as_ares_gives(gold):
    game = build_game(city(Andros=0, gold=gold))
    while legal(game, Recruit):
        game.apply(Recruit("troop", "Andros"))
    assert held(game, "Andros") == (0, troops_for(gold))


@pytest.mark.parametrize("attackers", [1, 2, 4, 7])
@pytest.mark.parametrize("defenders", [1, 3, 6])
def test_a_typical_battle_is_the_mean_of_the_real_ones(attackers, defenders):
    rival = city(Syros=isle(defenders, "fortress"), Mykonos=1)
    # Medusa lets nobody retreat, so one action fights the battle out.
    game = build_game(city(Andros=attackers, C3=1), rival, figures={"medusa": "Syros"})
    ends = [
        (it.chance, *held(it.game, "Syros"))
        for it in game.outcomes(March("Andros", "Syros", attackers))
    ]
    battle = typical_battle(attackers, defenders, 1, False)
    assert battle.odds == float(sum(chance for chance, seat, _ in ends if seat == 0))
    for side, left in enumerate((battle.attackers, battle.defenders)):
        won = [(chance, troops) for chance, seat, troops in ends if seat == side]
        if won:
            assert left == round(sum(a * b for a, b in won) / sum(chance for chance, _ in won))
