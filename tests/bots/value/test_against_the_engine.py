"""Where the value's inputs keep a faster form of a rule, they give the engine's answer."""

import pytest
from msgspec.structs import replace

from cyclades_server.bots.search.cycle import next_turn
from cyclades_server.bots.thinking import imagined_game
from cyclades_server.bots.value.bitboard import around, bitboard_for, waters
from cyclades_server.bots.value.holdings import summarise_land
from cyclades_server.bots.value.inputs import NAMES, inputs
from cyclades_server.bots.value.prospects import recruits_for
from cyclades_server.bots.value.rows import Survey, row_of
from cyclades_server.engine import BOARDS, build_game, city, defence, isle
from cyclades_server.engine.actions import Build, BuyCreature, March, Recruit
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis, Turn, UseCreature
from cyclades_server.engine.rules import metropolises, movement, routes
from cyclades_server.engine.terms import FAVOURS, GREAT_GODS, MAX_PIECES
from tests.bots.support import real_games
from tests.engine.support import held, legal


def seats_in_real_games():
    for game in real_games():
        for seat in game.position.rivals(-1):
            yield game.position, seat


def inputs_of(game, seat):
    board = game.position.board
    found = inputs([row_of(game)], board.players, len(board.islands))[0, seat]
    return dict(zip(NAMES, found.tolist(), strict=True))


@pytest.mark.parametrize("players", BOARDS)
def test_bits_touch_where_spaces_do(players):
    bitboard = bitboard_for(BOARDS[players])
    for space, neighbours in BOARDS[players].neighbours.items():
        assert around(bitboard.bits[space]) & bitboard.sea == bitboard.mask([space, *neighbours])


def test_chains_join_the_islands_that_a_march_can():
    longest = 0
    for position, seat in seats_in_real_games():
        land = summarise_land(position)
        names, fleets = land.bitboard.names, land.bitboard.mask(position.spaces_of(seat))
        own = waters(land.bitboard, land.holdings[seat].islands, fleets)
        pairs = {
            (names[a], names[b]) for homes, others in own.chains for a in homes for b in others
        }
        assert pairs == {
            (home, other)
            for home in position.islands_of(seat)
            for other in routes.joined_islands(position, seat, home)
            if position.islands[other].owner != seat
        }
        longest = max(longest, own.linked.bit_count())
    assert longest > 4


def test_islands_fall_earn_and_have_room_as_in_the_engine():
    bonuses = set()
    for position, seat in seats_in_real_games():
        standing = Survey(position).seats[seat][1]
        assert standing.income == position.income(seat)
        assert standing.has_site == bool(metropolises.sites(position, seat))
        for name, summary in zip(position.islands, summarise_land(position).summaries, strict=True):
            defended = defence(position, name)
            bonuses.add((defended.bonus, defended.minotaur))
            assert summary.falls == [float(defended.odds(it)) for it in range(MAX_PIECES + 1)]
            assert bool(summary.room) == (position.free_plot(name) is not None)
    assert bonuses >= {(0, False), (1, False), (2, False), (0, True)}


def test_a_landing_is_counted_on_only_where_the_engine_allows_one():
    """With a troop to spare on every island, since the inputs count on recruits."""
    landings = 0
    for game in real_games():
        position, seat = game.position, game.to_move
        if position.troop_reserve(seat) and "medusa" not in position.figures:
            manned = position.copy()
            for name in position.islands_of(seat):
                manned.islands[name] = replace(position.islands[name], troops=1)
            targets = {it.target for it in movement.marches(manned, seat)}
            counted_on = bool(inputs_of(game, seat)["takes income by chain"])
            assert counted_on <= bool(targets - set(position.islands_of(seat)))
            landings += counted_on
    assert landings > 50


def test_a_turn_to_come_lands_with_the_troops_that_its_gold_recruits():
    rival, own = city(Syros=isle(2, metropolis=True), Milos=1), city(Andros=1, C3=1, gold=6)
    game = build_game(rival, own, god="zeus", then=[(1, "ares")])
    odds = pytest.approx(float(defence(game.position, "Syros").odds(4)))
    assert inputs_of(game, 1)["takes metropolis by march now"] == odds
    assert inputs_of(game, 0)["loses metropolis by march now"] == odds


@pytest.mark.parametrize(("metropolis", "feared"), [(False, False), (True, True)])
def test_a_last_island_is_in_danger_only_from_a_win(metropolis, feared):
    game = build_game(
        city(Andros=isle(4, metropolis=metropolis), C3=1), city(Syros=isle(1, metropolis=True))
    )
    assert (March("Andros", "Syros", 4) in game.legal_actions()) == feared
    assert bool(inputs_of(game, 1)["loses metropolis by chain"]) == feared


def can_found(game):
    """By any run of recruits, buildings, Satyrs and Cyclopes."""
    decision = game.position.decision
    if isinstance(decision, GiveUpBuildings | PlaceMetropolis):
        return True
    actions = game.legal_actions()[:-1]
    if not isinstance(decision, UseCreature):
        actions = [*legal(game, Build)[:1], *legal(game, BuyCreature)]
        actions += legal(game, Recruit) if decision.god == "athena" else ()
    for action in actions:
        after = game.copy()
        after.apply(action)
        if can_found(after):
            return True
    return False


@pytest.mark.parametrize("track", [[None] * 3, [None, "satyr", "cyclops"]])
def test_a_turn_to_come_founds_a_metropolis_when_the_engine_lets_it(track):
    seen, founded, missed = set(), 0, 0
    for position, seat in seats_in_real_games():
        own = (
            Survey(position)
            .seats[seat][1]
            ._replace(income=0, army=0, reserve=0, priests=0, wares=0)
        )
        if own.has_site and own not in seen:
            seen.add(own)
            position = position.copy()
            position.track, position.deck, position.discard = track, [], []
            position.figures = {}
            for other, player in enumerate(position.players):
                thinkers = player.philosophers if other == seat else 1
                position.players[other] = replace(player, philosophers=thinkers, discounts_used=0)
            # With cards to swap, the chance under Zeus is only an estimate.
            for god in GREAT_GODS[:2] + GREAT_GODS[2 + any(track) :]:
                position.queue = [Turn(seat, god)]
                for gold in (0, 2, 4, 7):
                    game = imagined_game(
                        position, dict.fromkeys(range(position.board.players), gold)
                    )
                    founds = can_found(next_turn(game))
                    foreseen = inputs_of(game, seat)["founds"]
                    assert foreseen <= founds
                    founded, missed = founded + founds, missed + (foreseen < founds)
    assert founded > 50 and missed <= founded / 20 * any(track)


@pytest.mark.parametrize("gold", range(sum(FAVOURS["ares"].prices) + 2))
def test_gold_buys_as_many_troops_as_ares_gives(gold):
    game = build_game(city(Andros=0, gold=gold))
    while legal(game, Recruit):
        game.apply(Recruit("troop", "Andros"))
    assert held(game, "Andros") == (0, recruits_for(gold, "ares"))
