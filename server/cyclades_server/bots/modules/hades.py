"""Hades: what he is worth, what he threatens, and what to do in his turn."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from cyclades_server.bots.battles import clash_of
from cyclades_server.bots.modules import raids
from cyclades_server.bots.moves import candidates
from cyclades_server.bots.tactics import Move, Reason
from cyclades_server.bots.wins.means import Means, WinTactics
from cyclades_server.engine import Action, Event, Game, Position, defence, site_buildings
from cyclades_server.engine.actions import Build, Done
from cyclades_server.engine.decisions import ModuleChoice, Turn, Voyage
from cyclades_server.engine.events import ModuleEvent
from cyclades_server.engine.modules import hades
from cyclades_server.engine.modules.hades import HADES, LOSE_LIVING, LOSE_UNDEAD, underworld
from cyclades_server.engine.terms import BUILDING_PRICE
from cyclades_server.i18n import later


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
    return [(build, *it) for it in moves if clash_of(position, it[-1])]


class HadesTactics(WinTactics):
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

    def survey(
        self, position: Position, incomes: list[int], numbers: list[dict[str, float]]
    ) -> None:
        below = underworld(position)
        for island, amount in below.gold:
            if (seat := position.islands[island].owner) is not None:
                incomes[seat] += amount
        for own in numbers:
            own["unrest"] = (1 + below.threat) / hades.THREAT_LIMIT
        if below.necropolis and (seat := position.islands[below.necropolis].owner) is not None:
            numbers[seat]["tribute"] = 1.0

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
