"""What holds for every game that waits on a decision. A loaded game must pass these checks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain

from cyclades_server.engine.actions import Sail
from cyclades_server.engine.decisions import (
    Battle,
    Decision,
    GiveUpBuildings,
    ModuleChoice,
    PlaceMetropolis,
    PlaceOffering,
    PlaceProsperity,
    Turn,
    UseCreature,
    Voyage,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import battles, creatures, cycle, dispatch, offerings, routes
from cyclades_server.engine.terms import (
    BUILDINGS,
    MAX_PIECES,
    PHILOSOPHERS_NEEDED,
    SAIL_STEPS,
    SLOT_PRICES,
)


class ImpossibleGame(ValueError):
    """The data describes something that no game can reach. The message names what."""


def check(position: Position, gold: Mapping[int, int]) -> None:
    """Raise `ImpossibleGame` for the first thing that is wrong."""
    check_pieces(position)
    modules = (it for problems in position.rules.problems for it in problems(position, gold))
    flow = _markers(position), _gold(position, gold), modules, _stack(position), _turns(position)
    for problem in chain(*flow):
        raise ImpossibleGame(problem)


def check_pieces(position: Position) -> None:
    """The part of `check` that holds between decisions too."""
    # Each group may rely on the ones before it.
    for problem in chain(*(it(position) for it in (_names, _places, _seats, _forces, _cards))):
        raise ImpossibleGame(problem)


def _names(position: Position) -> Iterator[str]:
    rules = position.rules
    if {name: type(it) for name, it in position.modules.items()} != rules.states:
        yield "the state of the modules does not fit the options"
    gods = [*position.gods, *position.offerings]
    for decision in (*position.stack, *position.queue):
        match decision:
            case Turn(god=god) | PlaceOffering(barred=str(god)):
                gods.append(god)
            case UseCreature(creature=creature) if creature not in rules.cards:
                yield f"this game has no creature {creature!r}"
            case ModuleChoice(name=name) if name not in rules.choices:
                yield f"this game has no decision {name!r}"
    for god in gods:
        if god not in rules.gods:
            yield f"this game has no god {god!r}"


def _places(position: Position) -> Iterator[str]:
    try:
        board = position.options.board(len(position.players))
    except ValueError as error:
        raise ImpossibleGame(str(error)) from None
    for name, land in position.islands.items():
        if name in board.neighbours:
            yield f"there are troops or buildings at sea, on {name}"
        if name not in board.islands:
            yield f"there is no island {name!r} on this board"
        if len(land.plots) != board.islands[name].plots:
            yield f"{name} has {board.islands[name].plots} plots, not {len(land.plots)}"
        if land.metropolis and any(land.plots[: board.islands[name].site]):
            yield f"a building stands under the metropolis on {name}"
        if min(land.troops, land.prosperity) < 0:
            yield f"{name} has negative troops or prosperity"
        if land.owner is None and (land.troops or land.metropolis or any(land.plots)):
            yield f"{name} has troops or buildings but no owner"
    for name in board.islands.keys() - position.islands.keys():
        yield f"the island {name} is missing"
    for space, fleets in position.fleets.items():
        if space not in board.neighbours:
            yield f"there are fleets on {space!r}, which is no sea space"
        if fleets.count < 1:
            yield f"the stack of fleets on {space} is empty"
    if position.kraken is not None and position.kraken not in board.neighbours:
        yield f"the Kraken is on {position.kraken!r}, which is no sea space"
    for creature, figure in position.figures.items():
        if creature not in position.rules.figures or figure.island not in board.islands:
            yield f"the {creature} cannot stand on {figure.island!r}"
        if figure.cycle > position.cycle:
            yield f"the {creature} was bought in a cycle that has not begun"
    if len({figure.island for figure in position.figures.values()}) < len(position.figures):
        yield "two figures stand on one island"


def _seats(position: Position) -> Iterator[str]:
    battle = position.battle
    named = {
        *(land.owner for land in position.islands.values()),
        *(fleets.seat for fleets in position.fleets.values()),
        *(figure.seat for figure in position.figures.values()),
        *(offering.seat for offering in position.offerings.values()),
        *(decision.seat for decision in (*position.stack, *position.queue)),
        *position.apollo,
        *position.order,
        *position.winners,
        *((battle.attacker, battle.defender) if battle else ()),
    }
    for seat in named:
        if seat is not None and (seat >= len(position.players) or position.players[seat].out):
            yield f"seat {seat} is not in the game but has pieces, markers or decisions"


def _forces(position: Position) -> Iterator[str]:
    founding = position.decision
    for seat, player in enumerate(position.players):
        for pieces, reserve in (
            ("troops", position.troop_reserve(seat)),
            ("fleets", position.fleet_reserve(seat)),
        ):
            if reserve < 0:
                yield f"seat {seat} has {MAX_PIECES - reserve} {pieces}; the most is {MAX_PIECES}"
        if min(player.priests, player.philosophers, player.discounts_used) < 0:
            yield f"seat {seat} has negative priests, philosophers or discounts"
        if position.cycle and not player.out and not position.islands_of(seat):
            yield f"seat {seat} has no island but is still in the game"
        if player.philosophers >= PHILOSOPHERS_NEEDED:
            yield f"seat {seat} has {player.philosophers} philosophers and no metropolis for them"
        busy = isinstance(founding, GiveUpBuildings | PlaceMetropolis) and founding.seat == seat
        resting = not busy and position.phase != "over"
        if resting and len(set(position.buildings_of(seat))) == len(BUILDINGS):
            yield f"seat {seat} has all four kinds of building and no metropolis for them"
    pushing = isinstance(founding, UseCreature) and founding.creature == "polyphemus"
    for space in routes.closed_waters(position):
        if space in position.fleets and (space == position.kraken or not pushing):
            yield f"there are fleets on {space}, where the Kraken or Polyphemus allows none"


def _cards(position: Position) -> Iterator[str]:
    if len(position.track) != len(SLOT_PRICES):
        yield f"the creature track has {len(SLOT_PRICES)} slots, not {len(position.track)}"
    if any(position.track[position.cycle :]):
        yield "a creature lies in a slot that is not in use yet"
    cards = Counter(
        [*position.track, *position.deck, *position.discard, *position.in_play, *position.figures]
    )
    for creature in cards:
        if creature is not None and creature not in position.rules.cards:
            yield f"the {creature} card is in a game that leaves it out"
    for creature in position.rules.cards:
        if cards[creature] != 1:
            yield f"the {creature} card is in {cards[creature]} places"
    played = [
        use.creature
        for use in position.stack
        if isinstance(use, UseCreature)
        and not (use.creature in position.rules.figures and use.step)
    ]
    if played != position.in_play:
        yield "the creatures in play do not match the pending decisions"


def _markers(position: Position) -> Iterator[str]:
    gods = position.gods
    players = len(position.players)
    if position.cycle < 1 and not position.rules.plays_cycle_zero:
        yield "the first cycle has not begun"
    if not len(set(gods) - {"apollo"}) == len(gods) == cycle.OPEN_GODS[players]:
        yield f"{cycle.OPEN_GODS[players]} different great gods must be open"
    for god, offering in position.offerings.items():
        if god not in gods or offering.amount < 1:
            yield f"an offer of {offering.amount} to {god} is not possible"
    if position.phase == "over":
        return
    markers = position.order + [decision.seat for decision in position.stack[:1]]
    if position.phase == "offerings":
        markers += position.apollo + [offering.seat for offering in position.offerings.values()]
    markers += [turn.seat for turn in position.queue]
    each = _markers_each(position)
    for seat, player in enumerate(position.players):
        if not player.out and markers.count(seat) != each:
            yield f"seat {seat} has {markers.count(seat)} offering markers, not {each}"
    if position.queue and position.phase == "offerings":
        yield "turns are waiting before the offerings have closed"
    if any(turn.recruited for turn in position.queue):
        yield "a turn that has not begun has recruits"


def _turns(position: Position) -> Iterator[str]:
    """The turns that are left come from the offerings. A puzzle leaves the later ones out."""
    left = [turn for turn in (position.turn, *position.queue) if turn]
    great = [turn for turn in left if turn.god != "apollo"]
    for turn in great:
        offering = position.offerings.get(turn.god)
        if offering is None or offering.seat != turn.seat:
            yield f"seat {turn.seat} has a turn with {turn.god} but no offering there"
    if len({turn.god for turn in great}) < len(great):
        yield "a great god has two turns"
    if left[: len(great)] != great:
        yield "a turn with Apollo comes before one with a great god"
    if (seats := [turn.seat for turn in left[len(great) :]]) and seats != position.apollo:
        yield f"seats {seats} have turns with Apollo, but his markers are of {position.apollo}"
    placed = [*position.apollo, *[offering.seat for offering in position.offerings.values()]]
    for seat in placed:
        if placed.count(seat) > _markers_each(position):
            yield f"seat {seat} has {placed.count(seat)} markers on the gods"


def _markers_each(position: Position) -> int:
    return 2 if len(position.players) == 2 else 1


def _stack(position: Position) -> Iterator[str]:
    over = position.phase == "over"
    if over != bool(position.winners) or over == bool(position.stack):
        yield "a game has either winners or a pending decision"
    if over:
        return
    if not position.rivals(position.stack[0].seat):
        yield "only one player is left, but the game goes on"
    for depth, decision in enumerate(position.stack):
        under = position.stack[depth - 1] if depth else None
        if not _may_follow(position, under, decision):
            yield f"the pending decision {type(decision).__name__} cannot arise here"
    top = position.stack[-1]
    if not _answerable(position, top):
        yield f"the pending decision {type(top).__name__} cannot be answered"


def _may_follow(position: Position, under: Decision | None, decision: Decision) -> bool:
    if under is None:
        return isinstance(decision, PlaceOffering if position.phase == "offerings" else Turn)
    if isinstance(decision, ModuleChoice):
        return dispatch.choice_rules(position, decision).may_follow(position, under, decision)
    if under.seat != (decision.attacker if isinstance(decision, Battle) else decision.seat):
        return False
    if isinstance(under, UseCreature):
        power = creatures.power(position, under)
        if power.remembers or not 0 < under.step <= (power.most_steps or 0):
            return False
    match under, decision:
        case Turn(god="apollo"), _:
            return isinstance(decision, PlaceProsperity)
        case Turn(god=god), Voyage():
            return Sail in position.rules.gods[god].special
        case Turn() | UseCreature(creature="chimera"), UseCreature():
            return True
        case Turn() | UseCreature(), Battle() | GiveUpBuildings() | PlaceMetropolis():
            return True
    return False


def _answerable(position: Position, top: Decision) -> bool:
    match top:
        case PlaceOffering():
            return True
        case Turn(god="apollo"):
            return False
        case Voyage(seat, at, steps):
            return at in position.spaces_of(seat) and 0 < steps < SAIL_STEPS
        case Battle(seat, place, attacker, defender, attackers):
            held = battles.defence(position, place)
            return (
                attackers > 0
                and held.stands
                and held.seat == defender != attacker
                and seat in (attacker, defender)
                and bool(battles.retreats(position, top, seat))
            )
        case GiveUpBuildings(seat, kinds) if not set(kinds) <= set(position.buildings_of(seat)):
            return False
        case UseCreature(step=step, place=place):
            power = creatures.power(position, top)
            return (
                (power.most_steps is None or step < power.most_steps)
                and (place is not None) == bool(step and power.remembers)
                and (place is None or power.may_remember(position, place))
                and bool(creatures.targets(position, top))
                and bool(dispatch.choices(position, 0))
            )
    return bool(dispatch.choices(position, 0))


def _gold(position: Position, gold: Mapping[int, int]) -> Iterator[str]:
    if sorted(gold) != list(range(len(position.players))):
        yield "the gold does not have one entry for each seat"
    for seat, amount in gold.items():
        if amount < 0:
            yield f"seat {seat} has negative gold"
        if position.phase == "offerings" and offerings.owed(position, seat) > amount:
            yield f"seat {seat} has offered more than it can pay"
