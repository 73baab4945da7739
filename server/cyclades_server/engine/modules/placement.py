"""Free placement: rule 11. The board starts empty, and cycle 0 fills it."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from cyclades_server.engine.actions import Action, Offer, PickIsland, PickSpace
from cyclades_server.engine.decisions import (
    Decision,
    ModuleChoice,
    PlaceOffering,
    PlaceProsperity,
    Turn,
)
from cyclades_server.engine.events import Asked, IslandTaken, Settled, TurnBegan, TurnEnded
from cyclades_server.engine.events.base import BaseEvent, Gold, add_units
from cyclades_server.engine.position import Land, Position
from cyclades_server.engine.rules import cycle, gods, offerings, routes
from cyclades_server.engine.rules.dispatch import ChoiceRules
from cyclades_server.engine.ruleset import Module
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import Options
from cyclades_server.i18n import later

STARTING_GOLD = 7
PIECES = 2
"""Of each kind. A choice with this step places the gift of Ares or Poseidon."""
TROOP, FLEET = "place_troop", "place_fleet"
_GIVERS = {TROOP: "ares", FLEET: "poseidon"}


class PlacementBegan(BaseEvent, frozen=True):
    def apply(self, position: Position, gold: Gold) -> None:
        position.phase = "offerings"


class PlacementEnded(BaseEvent, frozen=True):
    pass


def placing(position: Position) -> bool:
    return position.cycle == 0 and Placement.name in position.options.modules


def choices_due(position: Position, turn: Turn) -> list[ModuleChoice]:
    """All of a placing turn's pieces, in order. A second marker's turn has only its gift (11.8)."""
    steps = [] if turn.seat in position.order else [*range(PIECES)]
    return [
        ModuleChoice(turn.seat, name, step)
        for name, giver in _GIVERS.items()
        for step in steps + [PIECES] * (turn.god == giver)
    ]


def _ask_next(state: State, answered: ModuleChoice | None) -> None:
    """Ask for the next piece that has somewhere to go, or else give the other gifts (11.4)."""
    position, turn = state.position, state.position.turn
    assert turn is not None
    due = choices_due(position, turn)
    for choice in due[due.index(answered) + 1 :] if answered else due:
        if position.rules.choices[choice.name].choices(position, choice, 0):
            state.emit(Asked(choice))
            return
    if turn.god == "apollo":
        state.emit(Asked(PlaceProsperity(turn.seat)))
    else:
        gods.god_rules(turn.god).begin(state, turn)
        state.emit(TurnEnded(turn.seat, turn.god))


class _PlacePiece(ChoiceRules):
    def may_follow(self, position: Position, under: Decision, choice: ModuleChoice) -> bool:
        return (
            placing(position) and isinstance(under, Turn) and choice in choices_due(position, under)
        )


class PlaceTroop(_PlacePiece):
    """Rule 11.5."""

    def choices(self, position: Position, choice: ModuleChoice, gold: int) -> list[Action]:
        owners = (None, choice.seat) if choice.step == PIECES else (None,)
        return [PickIsland(name) for name, land in position.islands.items() if land.owner in owners]

    def play(self, state: State, choice: ModuleChoice, action: PickIsland) -> None:
        unowned = state.position.islands[action.island].owner is None
        state.emit(Settled())
        gods.recruit(state, choice.seat, "troop", action.island)
        if unowned:
            state.emit(IslandTaken(choice.seat, action.island, None))
        _ask_next(state, choice)


class PlaceFleet(_PlacePiece):
    """Rule 11.6."""

    def choices(self, position: Position, choice: ModuleChoice, gold: int) -> list[Action]:
        if not position.fleet_reserve(choice.seat):
            return []
        shores = routes.shores(position.board, *position.islands_of(choice.seat))
        return [
            PickSpace(space)
            for space in routes.berths(position, choice.seat, shores)
            if choice.step == PIECES or space not in position.fleets
        ]

    def play(self, state: State, choice: ModuleChoice, action: PickSpace) -> None:
        state.emit(Settled())
        gods.recruit(state, choice.seat, "fleet", action.space)
        _ask_next(state, choice)


class Spot(Struct, frozen=True):
    """What a piece would add: gold a cycle, plots, and others' islands within its reach.

    A fleet reaches those that a march then could; a troop, those that one fleet would join to it.
    """

    income: int
    plots: int
    reaches: tuple[str, ...]


def worth(position: Position, seat: int, place: str) -> Spot:
    """For a place where the seat may put a troop or a fleet."""
    board, after = position.board, position.copy()
    add_units(after, seat, place, 1)
    if place in board.islands:
        plots = board.islands[place].plots if position.islands[place].owner is None else 0
        spaces = routes.berths(position, seat, board.shores[place])
        reached = {name for space in spaces for name in board.coasts[space]}
    else:
        plots, reached = 0, _joined(after, seat) - _joined(position, seat)
    others = sorted(reached.difference(after.islands_of(seat)))
    return Spot(after.income(seat) - position.income(seat), plots, tuple(others))


def _joined(position: Position, seat: int) -> set[str]:
    homes = position.islands_of(seat)
    return {name for home in homes for name in routes.joined_islands(position, seat, home)}


class Placement(Module):
    name = "placement"
    choices: Mapping[str, ChoiceRules] = {TROOP: PlaceTroop(), FLEET: PlaceFleet()}
    events = (PlacementBegan, PlacementEnded)
    reasons: Mapping[str, str] = {
        "apollo_taken": later("In this round Apollo takes only one marker."),
        "keep_one_gold": later("You must keep 1 gold for your other marker."),
        "island_owned": later("Choose an island that nobody owns."),
        "space_not_empty": later("Choose a sea space with no fleets."),
    }
    plays_cycle_zero = True

    def check_options(self, options: Options) -> None:
        """Rule 11.1. Every printed board is large enough."""
        layout = options.layout
        if layout and len(layout.islands) < (needed := PIECES * layout.players + 1):
            raise ValueError(f"free placement for {layout.players} players needs {needed} islands")

    def set_up(self, position: Position, gold: dict[int, int]) -> None:
        position.islands = {name: Land(None, 0, it.plots) for name, it in position.islands.items()}
        position.fleets = {}
        gold.update(dict.fromkeys(gold, STARTING_GOLD))

    def advance(self, state: State) -> bool:
        position = state.position
        if position.cycle or position.phase == "offerings":
            return False
        if not position.gods:
            state.announce(PlacementBegan())
            cycle.reveal_gods(state, [])
        elif position.queue:
            state.emit(TurnBegan(position.queue[0].seat, position.queue[0].god))
            _ask_next(state, None)
        else:
            state.announce(PlacementEnded())
            cycle.deal(state)
        return True

    def revise(
        self, position: Position, decision: Decision, gold: int, actions: list[Action]
    ) -> list[Action]:
        if position.cycle or not isinstance(decision, PlaceOffering):
            return actions
        return [it for it in actions if not self.refusal(position, decision, gold, it)]

    def refusal(
        self, position: Position, decision: Decision, gold: int, action: Action
    ) -> str | None:
        if position.cycle:
            return None
        match decision, action:
            case PlaceOffering(), Offer("apollo"):
                return "apollo_taken" if position.apollo else None
            case PlaceOffering(seat), Offer() if len(position.players) == 2:
                alone = offerings.cost(position, seat, [action.amount])
                return "keep_one_gold" if alone == gold and seat not in position.apollo else None
            case ModuleChoice(name=name), PickIsland(island) if name == TROOP:
                return "island_owned" if island in position.islands else None
            case ModuleChoice(name=name), PickSpace(space) if name == FLEET:
                return "space_not_empty" if space in position.fleets else "not_your_shore"
        return None

    def problems(self, position: Position, gold: Mapping[int, int]) -> Iterator[str]:
        if position.cycle or position.phase == "over":
            return
        if len(position.apollo) > 1:
            yield "Apollo has more than one marker before the pieces are placed"
        if position.phase == "offerings":
            waiting = [*position.order, *[it.seat for it in position.stack]]
            for seat, amount in gold.items():
                if offerings.owed(position, seat) + waiting.count(seat) > amount:
                    yield f"seat {seat} has no gold for a marker that is still to be placed"
        elif len(position.stack) != 2 or not isinstance(
            position.decision, ModuleChoice | PlaceProsperity
        ):
            yield "before cycle 1, a turn can only place pieces"
        yield from _placed_too_soon(position)


def _placed_too_soon(position: Position) -> Iterator[str]:
    """Or too late. These keep enough islands free, and a metropolis from coming due."""
    top, turn = position.decision, position.turn
    placed = dict.fromkeys(position.order if turn else (), PIECES)
    to_come = {it.god for it in position.queue} if turn else {"ares", "athena"}
    if turn and isinstance(top, ModuleChoice) and top.name == TROOP:
        placed.setdefault(turn.seat, top.step)
        to_come.add(turn.god)
    elif turn:
        placed[turn.seat] = PIECES
        to_come |= {turn.god} - {"ares"}
    for seat in range(len(position.players)):
        if len(position.islands_of(seat)) < placed.get(seat, 0):
            yield f"seat {seat} has placed its troops but lacks the islands"
    troops = sum(max(1, it.troops) for it in position.islands.values() if it.owner is not None)
    if troops > sum(placed.values()) + ("ares" not in to_come):
        yield "there are more troops or islands than have been placed"
    if sum(it.philosophers for it in position.players) > ("athena" not in to_come):
        yield "there are more philosophers than Athena has given"
