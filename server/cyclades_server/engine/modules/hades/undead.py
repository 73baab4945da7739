"""Which pieces are undead, as they move and fall: rules 12.3 to 12.5 and 12.12."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from cyclades_server.engine.actions import Action, March, PickOption, PickSpace, Sail, Sell
from cyclades_server.engine.decisions import Battle, Decision, ModuleChoice, UseCreature
from cyclades_server.engine.events import (
    Asked,
    Attacked,
    Moved,
    PiecesLost,
    Retreated,
    RoundFought,
    Settled,
)
from cyclades_server.engine.modules.hades import necropolis
from cyclades_server.engine.modules.hades.state import (
    HADES,
    MOST_UNDEAD,
    UndeadLost,
    UndeadMoved,
    underworld,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import battles
from cyclades_server.engine.rules.dispatch import ChoiceRules
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import Piece

LOSS = "lose_unit"
LOSE_UNDEAD, LOSE_LIVING = PickOption("undead"), PickOption("living")

M = TypeVar("M", Sail, March)


def undead_seat(position: Position) -> int | None:
    """Hades's player, to whom all undead belong."""
    turn = position.turn
    if turn and turn.god == HADES:
        return turn.seat
    offering = position.offerings.get(HADES)
    return offering.seat if offering else None


def undead_at(position: Position, place: str) -> int:
    """How many of the troops or fleets that hold the place are undead."""
    battle = position.battle
    return 0 if battle and battle.place == place else underworld(position).undead.count(place)


def undead_attacking(position: Position) -> int:
    battle = position.battle
    return underworld(position).undead.count(battle.place) if battle else 0


def undead_reserve(position: Position, piece: Piece) -> int:
    on_land = piece == "troop"
    return MOST_UNDEAD - sum(
        [(place in position.islands) == on_land for place in underworld(position).undead]
    )


def undead_in(position: Position, move: Sail | March | Moved | Attacked | Retreated) -> int:
    """The undead among the pieces of a move. For an event, the position is the one before it."""
    most = min(move.count, underworld(position).undead.count(move.origin))
    if isinstance(move, Retreated):
        return most if move.seat == undead_seat(position) else 0
    return 0 if isinstance(move, Moved) and move.by == "siren" else most - move.spared


def with_undead(position: Position, move: M, undead: int) -> M:
    """The same move, with exactly so many undead among its pieces."""
    return replace(move, spared=min(move.count, undead_at(position, move.origin)) - undead)


def living_at(position: Position, place: str) -> int:
    return battles.defence(position, place).units - undead_at(position, place)


def mixes(position: Position, action: Action) -> list[Action]:
    """A move with each mix of living and undead that could make it; any other action as it is."""
    if not isinstance(action, Sail | March) or not (most := undead_in(position, action)):
        return [action]
    least = max(0, action.count - living_at(position, action.origin))
    return [replace(action, spared=spared) for spared in range(most - least + 1)]


def refusal(position: Position, decision: Decision, action: Action) -> str | None:
    """For a turn under Hades."""
    match decision, action:
        case UseCreature(creature="sphinx"), Sell(place=str(place)):
            return "undead_not_sold" if _all_undead(position, place) else None
        case UseCreature(creature="siren", step=1), PickSpace(space):
            return "undead_not_lured" if _all_undead(position, space) else None
        case UseCreature(), _:
            return None
        case _, Sail() | March():
            return None if undead_in(position, action) > 0 else "needs_undead"
    return None


def _all_undead(position: Position, place: str) -> bool:
    return undead_at(position, place) > 0 and not living_at(position, place)


def after_move(state: State, move: Moved | Attacked | Retreated) -> None:
    if count := undead_in(state.position, move):
        state.announce(UndeadMoved(move.origin, move.target, count))


def after_loss(state: State, loss: PiecesLost, place: str) -> None:
    """A creature takes a whole stack, or one living piece."""
    undead = max(0, -living_at(state.position, place))
    if undead:
        state.announce(UndeadLost(loss.seat, place, undead))
    if loss.cause != "sphinx":
        necropolis.bury(state, loss.count - undead)


def after_round(state: State, fought: RoundFought) -> None:
    battle, undead = state.position.battle, undead_attacking(state.position)
    assert battle is not None
    necropolis.bury(state, fought.defence.lost + (fought.attack.lost and not undead))
    if fought.attack.lost and undead > battle.attackers:
        state.announce(UndeadLost(battle.attacker, battle.place, 1))
    elif fought.attack.lost and undead:
        state.emit(Asked(ModuleChoice(battle.attacker, LOSS)))


class ChooseLoss(ChoiceRules):
    """Rule 12.5. The battle has one attacker fewer already; this says which kind it was."""

    def choices(self, position: Position, choice: ModuleChoice, gold: int) -> list[Action]:
        return [LOSE_UNDEAD, LOSE_LIVING]

    def play(self, state: State, choice: ModuleChoice, action: PickOption) -> None:
        state.emit(Settled())
        battle = state.position.battle
        assert battle is not None
        if action == LOSE_UNDEAD:
            state.announce(UndeadLost(choice.seat, battle.place, 1))
        else:
            necropolis.bury(state, 1)
        battles.resume(state)

    def may_follow(self, position: Position, under: Decision, choice: ModuleChoice) -> bool:
        if not isinstance(under, Battle) or under.place not in position.board.places:
            return False
        held = battles.defence(position, under.place)
        sunk = under.place not in position.islands and not held.stands
        return (
            choice == ModuleChoice(under.attacker, LOSS)
            and undead_attacking(position) > 0
            and under.defender != under.attacker
            and (sunk or held.seat == under.defender)
        )


def problems(position: Position) -> Iterator[str]:
    undead, seat, battle = underworld(position).undead, undead_seat(position), position.battle
    if not undead:
        return
    turn, waiting = position.turn, {it.god for it in position.queue}
    if position.phase == "offerings" or {turn.god if turn else HADES, *waiting} - {HADES, "apollo"}:
        yield "there are undead before the turn of Hades"
    if min(undead_reserve(position, "troop"), undead_reserve(position, "fleet")) < 0:
        yield f"there are more than {MOST_UNDEAD} undead troops or fleets"
    for place in undead:
        held = battles.defence(position, place)
        if battle and battle.place == place:
            held = replace(held, seat=battle.attacker, units=battle.attackers)
        if held.seat != seat or held.units < undead.count(place):
            yield f"the undead on {place!r} are not among the pieces of Hades's player"
