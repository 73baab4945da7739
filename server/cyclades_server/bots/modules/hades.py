"""Hades: what he is worth, what he threatens, and what to do in his turn."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from cyclades_server.bots.auction.heuristic import BidTactics, GodValue
from cyclades_server.bots.evaluation.bitboard import nearby
from cyclades_server.bots.evaluation.holdings import LandSummary
from cyclades_server.bots.evaluation.threats import Threats, ThreatTactics, troops_for
from cyclades_server.bots.evaluation.value import SeatValue, ValueTactics
from cyclades_server.bots.modules import raids
from cyclades_server.bots.search import candidates
from cyclades_server.bots.tactics import Move, Reason
from cyclades_server.bots.wins.lines import winning_lines
from cyclades_server.bots.wins.means import Means, WinTactics
from cyclades_server.bots.wins.playing import battle_of
from cyclades_server.engine import Action, Event, Game, Position, defence, site_buildings
from cyclades_server.engine.actions import Build, Done
from cyclades_server.engine.decisions import ModuleChoice, Turn, Voyage
from cyclades_server.engine.events import ModuleEvent
from cyclades_server.engine.modules import hades
from cyclades_server.engine.modules.hades import HADES, LOSE_LIVING, LOSE_UNDEAD, underworld
from cyclades_server.engine.terms import BUILDING_PRICE, MAX_PIECES, SPECIAL_PRICE
from cyclades_server.i18n import later

WORTHS = {"god": 4.0, "loot": 0.5, "necropolis": 0.45}
"""In gold: of any turn under him, and of each gold of loot in reach. Then the income that the
Necropolis is as good as, for each player: bots lose more than that, but it is soon moved.
"""
_RAID_PRICE = 4
"""A march, and three undead."""


def _choosing_loss(position: Position) -> bool:
    decision = position.decision
    return isinstance(decision, ModuleChoice) and decision.name == hades.LOSS


def _built_first(
    position: Position, seat: int, gold: int, builds: list[Build], breadth: int
) -> list[Move]:
    """The raids that end in a battle, each after the Necropolis, which its losses then pay."""
    islands = position.islands
    sites = [it for it in builds if not site_buildings(position, it.island)]
    if not sites or underworld(position).necropolis in position.islands_of(seat):
        return []
    build = max(sites, key=lambda it: islands[it.island].troops)
    left = gold - BUILDING_PRICE
    moves = raids.landings(position, seat, left, breadth)
    moves += raids.sea_attacks(position, seat, left, breadth)
    return [(build, *it) for it in moves if battle_of(position, it[-1])]


class HadesTactics(BidTactics, ThreatTactics, ValueTactics, WinTactics):
    reasons: Mapping[str, str] = {
        "undead_leave": later("the undead leave when the cycle ends anyway"),
        "keeps_undead": later("your last undead there lets the others move again"),
        "necropolis": later("each living piece that falls then puts 1 gold on {island}"),
    }

    def settled(self, position: Position) -> Position:
        """He is the last great god, so his undead are gone before a rival moves."""
        places = underworld(position).undead
        if not places:
            return position
        position, battle = position.copy(), position.battle
        # A supposed turn has no offering to say whose they are, and may have ended the game.
        seat = battle.attacker if battle else defence(position, places[0]).seat
        assert seat is not None
        if battle:
            living = battle.attackers - hades.undead_attacking(position)
            position.stack[position.stack.index(battle)] = replace(battle, attackers=living)
            places = tuple([it for it in places if it != battle.place])
        hades.UndeadLeft(seat, places).apply(position, {})
        return position

    def adjust_values(self, position: Position, values: list[SeatValue], per_income: float) -> None:
        below = underworld(position)
        for island, amount in below.gold:
            if (seat := position.islands[island].owner) is not None:
                values[seat] = replace(values[seat], income=values[seat].income + amount)
        if below.necropolis and (seat := position.islands[below.necropolis].owner) is not None:
            more = per_income * WORTHS["necropolis"] * len(values)
            values[seat] = replace(values[seat], strength=values[seat].strength + more)

    def landings(
        self, land: LandSummary, own: Threats, blocked: int, gold: int
    ) -> Iterator[tuple[Sequence[int], int]]:
        if HADES in own.gods and gold >= SPECIAL_PRICE:
            raised = troops_for(gold - SPECIAL_PRICE, HADES)
            reach = nearby(land.bitboard, own.holdings.islands, own.waters, blocked)
            for fleets, targets in enumerate(reach):
                if raised > fleets:
                    yield targets, min(MAX_PIECES, own.holdings.army + raised - fleets)

    def god_value(
        self, own: Threats, god: str, gold: int, rules: Mapping[str, float]
    ) -> GodValue | None:
        if god != HADES:
            return None
        value = GodValue(WORTHS["god"], BUILDING_PRICE if gold > BUILDING_PRICE else 0)
        if gold > _RAID_PRICE:
            value.worth += WORTHS["loot"] * own.near.loot
            value.keep = _RAID_PRICE
            value.ways.append((own.near.prize, _RAID_PRICE))
        return value

    def decide(
        self, position: Position, gold: int, actions: Sequence[Action], noise: Callable[[], float]
    ) -> Action | None:
        if not _choosing_loss(position):
            return None
        if hades.undead_attacking(position) == 1:
            lines = winning_lines(position, position.stack[-1].seat, HADES, gold)
            if lines and lines[0].actions[:1] == (LOSE_LIVING,):
                return LOSE_LIVING
        return LOSE_UNDEAD

    def moves(self, game: Game, breadth: int) -> list[Move] | None:
        position, decision = game.position, game.position.decision
        if not hades.under_hades(position) or not isinstance(decision, Turn | Voyage):
            return None
        seat, gold = decision.seat, game.gold[decision.seat]
        moves = raids.landings(position, seat, gold, breadth)
        moves += raids.sea_attacks(position, seat, gold, breadth)
        if isinstance(decision, Voyage):
            return [(Done(),), *moves]
        actions = game.legal_actions()
        builds = [it for it in actions if isinstance(it, Build)]
        builds = [it for it in builds if not position.islands[it.island].metropolis]
        moves += _built_first(position, seat, gold, builds, breadth) + [(it,) for it in builds]
        moves += candidates.purchases(game) + candidates.flights(position, decision, actions, gold)
        return moves

    def minds_battles(self, position: Position) -> bool:
        below = underworld(position)
        return bool(below.undead or below.necropolis)

    def fight_on(self, position: Position) -> Action | None:
        """The last undead is kept, since the others could not move again without it."""
        if not _choosing_loss(position):
            return None
        return LOSE_UNDEAD if hades.undead_attacking(position) > 1 else LOSE_LIVING

    def chains(self, means: Means, bases: list[str], target: str) -> Iterator[Move]:
        if means.turn.god == HADES and not means.playing:
            for base in bases:
                if way := raids.bridge(means.position, means.seat, base, target):
                    yield way.actions

    def escort(self, means: Means, island: str) -> int:
        return int(means.turn.god == HADES and not hades.undead_at(means.position, island))

    def reason(self, position: Position, action: Action) -> Reason | None:
        if not _choosing_loss(position):
            return None
        return "undead_leave" if action == LOSE_UNDEAD else "keeps_undead", {}

    def effects(self, after: Position, events: Sequence[Event], seat: int) -> Iterator[Reason]:
        for event in events:
            match event:
                case ModuleEvent(hades.NecropolisBuilt(island=island)):
                    yield "necropolis", {"island": island}
