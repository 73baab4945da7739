"""The moves worth a thought at a decision. A move is a few actions with one purpose."""

from collections.abc import Sequence
from typing import NamedTuple

from cyclades_server.bots.battles import odds
from cyclades_server.bots.moves import sailing
from cyclades_server.bots.tactics import Move, tactics_for
from cyclades_server.bots.value.prospects import recruits_for
from cyclades_server.bots.wins import foundings
from cyclades_server.bots.wins.odds import DECISIVE
from cyclades_server.engine import Action, Game, Position, defence, god_rules, price
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    ChangeBuilding,
    Done,
    March,
    PickBuilding,
    PickIsland,
    PickSpace,
    Recruit,
    Sail,
    Sell,
    SwapCreature,
)
from cyclades_server.engine.decisions import PlaceProsperity, Turn, UseCreature, Voyage
from cyclades_server.engine.terms import (
    BUILDING_PRICE,
    FAVOURS,
    FIGURES,
    MAX_PIECES,
    SAIL_STEPS,
    SYLPH_STEPS,
)

_COMFORTABLE = 12
_KEPT_TROOPS = 2
_FAIR_ODDS = 0.45
_DESPERATE_ODDS = 0.03
_ATTACKS, _USES = 6, 3
"""The most of each that are tried, for each unit of breadth."""
_MOST_ANSWERS = 48
_MOST_SPARE_BUILDINGS = 4


class Sight(NamedTuple):
    """Which moves a player thinks of. `breadth` is how many places at sea it tries, and it never
    buys the `overlooked`. If `hasty`, it takes a free recruit before it thinks of anything else.
    """

    breadth: int
    hasty: bool = False
    overlooked: frozenset[str] = frozenset()
    last_step: Sail | None = None
    """The step at sea that it has just taken in the real game."""


def moves_in_sight(game: Game, sight: Sight) -> list[Move]:
    moves = moves_at(game, sight.breadth)
    use = game.position.decision
    if type(use) is UseCreature and not use.step and use.creature not in (*DECISIVE, "sphinx"):
        # It was bought to be used, though in a game all but decided the value hardly cares.
        moves = [move for move in moves if move != (Done(),)] or moves
    if sight.last_step:
        moves = sailing.after_step(game.position, sight.last_step, moves, sight.breadth)
    if sight.hasty and free_recruits(game):
        moves = [move for move in moves if type(move[0]) is Recruit]
    if sight.overlooked:
        unseen = set(map(BuyCreature, sight.overlooked))
        moves = [move for move in moves if move[-1] not in unseen]
    return moves


def free_recruits(game: Game) -> list[Action]:
    """Those that are always worth taking, which a module's need not be."""
    turn = game.position.decision
    if not isinstance(turn, Turn) or turn.recruited or turn.god not in FAVOURS:
        return []
    return [action for action in game.legal_actions() if isinstance(action, Recruit)]


def needs_gold(position: Position, seat: int, gold: int) -> bool:
    """Whether to think of selling pieces: when short of gold, or for the tie-break."""
    return gold < _COMFORTABLE or position.metropolises(seat) >= position.goal


def moves_at(game: Game, breadth: int) -> list[Move]:
    """`breadth` is how many places at sea are tried. Ending the turn is not listed."""
    position, actions = game.position, game.legal_actions()
    decision = position.decision
    for tactics in tactics_for(position):
        if (moves := tactics.moves(game, breadth)) is not None:
            return moves
    if isinstance(decision, Turn):
        return _turn_moves(game, decision, breadth)
    if isinstance(decision, Voyage):
        return [(Done(),), *sailing.onward(position, decision, breadth)]
    if isinstance(decision, UseCreature):
        stop: list[Move] = [(Done(),)] if Done() in actions else []
        # Last, so that a use that does no harm is preferred to none.
        uses = _creature_moves(position, decision, actions, breadth)
        return _thinned(uses, _USES * breadth) + stop
    if isinstance(decision, PlaceProsperity):
        own = position.islands_of(decision.seat)
        return [(PickIsland(island),) for island in own]
    return _thinned([(it,) for it in foundings.worth_trying(position, actions)], _MOST_ANSWERS)


def _thinned(moves: list[Move], most: int) -> list[Move]:
    """An even sample. A large board can offer thousands of moves that are much alike."""
    if len(moves) <= most:
        return moves
    return [moves[at * len(moves) // most] for at in range(most)]


def purchases(game: Game) -> list[Move]:
    seat = game.position.stack[-1].seat
    return [
        (it,)
        for it in game.legal_actions()
        if isinstance(it, BuyCreature)
        and (it.creature != "sphinx" or needs_gold(game.position, seat, game.gold[seat]))
    ]


def _turn_moves(game: Game, turn: Turn, breadth: int) -> list[Move]:
    position, actions = game.position, game.legal_actions()
    moves: list[Move] = []
    marches: list[March] = []
    berths: list[str] = []
    swaps: list[Move] = []
    may_sail = False
    for action in actions:
        if isinstance(action, Sail):
            may_sail = True
        elif isinstance(action, March):
            marches.append(action)
        elif isinstance(action, Recruit) and action.piece == "fleet" and action.place:
            berths.append(action.place)
        elif isinstance(action, Recruit | Build):
            moves.append((action,))
        elif isinstance(action, SwapCreature) and action.creature in DECISIVE:
            swaps.append((action,))
    moves += purchases(game) + swaps
    gold, god = game.gold[turn.seat], god_rules(turn.god)
    if berths or may_sail:
        spare = gold - (god.prices[turn.recruited] if berths else 0)
        moves += sailing.launches(position, turn.seat, berths, spare > 0, breadth)
    if may_sail:
        moves += sailing.sails(position, turn.seat, SAIL_STEPS, breadth)
    moves += _thinned(_cyclops_builds(position, turn, actions, gold), _MOST_SPARE_BUILDINGS)
    if March in god.special:
        moves += _thinned(_marches(position, turn.seat, marches), _ATTACKS * breadth)
        moves += _thinned(_prepared_attacks(position, turn, marches, gold), _ATTACKS * breadth)
        moves += flights(position, turn, actions, gold)
    return moves


def _worth_trying(position: Position, target: str, count: int) -> bool:
    held = defence(position, target)
    least = _DESPERATE_ODDS if position.islands[target].metropolis else _FAIR_ODDS
    return odds(count, held.units, held.bonus, held.minotaur) >= least


def _marches(position: Position, seat: int, marches: Sequence[March]) -> list[Move]:
    """With all the troops, all but one, or as few as will do."""
    moves: list[Move] = []
    for march in marches:
        troops = position.islands[march.origin].troops
        target = position.islands[march.target]
        if target.owner == seat:
            fits = march.count == troops or (target.metropolis and march.count >= troops // 2)
        else:
            enough = target.troops + 3 if target.troops else 1
            fits = (march.count >= troops - 1 or march.count == enough) and _worth_trying(
                position, march.target, march.count
            )
        if fits:
            moves.append((march,))
    return moves


def _recruits_left(position: Position, turn: Turn, gold: int) -> int:
    if gold < 0:
        return 0
    god = god_rules(turn.god)
    affordable = recruits_for(gold + sum(god.prices[: turn.recruited]), turn.god) - turn.recruited
    return min(god.reserve(position, turn.seat, "troop"), affordable)


def _prepared_attacks(
    position: Position, turn: Turn, marches: Sequence[March], gold: int
) -> list[Move]:
    """Attacks that first recruit at their base, or bring troops there from another island."""
    islands = position.islands
    whole = [march for march in marches if march.count == islands[march.origin].troops]
    moves: list[Move] = []
    for attack in whole:
        base, target = attack.origin, islands[attack.target]
        if target.owner == turn.seat or not defence(position, attack.target).stands:
            continue
        joining = [march for march in whole if march.target == base and gold > 1]
        openings: list[tuple[Move, int]] = [((), attack.count)]
        openings += [((march,), attack.count + march.count) for march in joining]
        for opening, troops in openings:
            most = _recruits_left(position, turn, gold - 1 - len(opening))
            for recruits in range(0 if opening else 1, most + 1):
                if _worth_trying(position, attack.target, troops + recruits):
                    landing = March(base, attack.target, troops + recruits)
                    moves.append((*[Recruit("troop", base)] * recruits, *opening, landing))
                    if defence(position, attack.target).odds(troops + recruits) > 0.95:
                        break
    return moves


def flights(position: Position, turn: Turn, actions: Sequence[Action], gold: int) -> list[Move]:
    """Recruit on the largest army before the Pegasus is bought."""
    purchase = BuyCreature("pegasus")
    if purchase not in actions:
        return []
    base = max(position.islands_of(turn.seat), key=lambda name: position.islands[name].troops)
    most = _recruits_left(position, turn, gold - price(position, purchase))
    return [(*[Recruit("troop", base)] * count, purchase) for count in range(1, most + 1)]


def _cyclops_builds(
    position: Position, turn: Turn, actions: Sequence[Action], gold: int
) -> list[Move]:
    """Put up a spare building for the Cyclops to change."""
    purchase = BuyCreature("cyclops")
    if (
        purchase not in actions
        or gold < BUILDING_PRICE + price(position, purchase)
        or god_rules(turn.god).building not in position.buildings_of(turn.seat)
    ):
        return []
    return [(action, purchase) for action in actions if isinstance(action, Build)]


def _creature_moves(
    position: Position, use: UseCreature, actions: Sequence[Action], breadth: int
) -> list[Move]:
    if use.creature == "sylph":
        return sailing.sails(position, use.seat, SYLPH_STEPS - use.step, breadth)
    if use.creature == "pegasus":
        every = [it for it in actions if isinstance(it, March) and not it.spared]
        return _marches(position, use.seat, _best_flights(position, use.seat, every, breadth))
    return [
        (action,)
        for action in actions
        if not isinstance(action, Done) and _sensible(position, use, action)
    ]


def _best_flights(position: Position, seat: int, flights: list[March], breadth: int) -> list[March]:
    """From the two largest armies, to metropolises and the richest of the other islands."""
    islands = position.islands
    worth = sailing.island_worths(position)
    bases = sorted(dict.fromkeys(it.origin for it in flights), key=lambda it: -islands[it].troops)
    targets = sorted(
        dict.fromkeys(it.target for it in flights if islands[it.target].owner != seat),
        key=lambda it: -worth[it] / (2 + islands[it].troops),
    )[:breadth]
    return [
        it
        for it in flights
        if it.origin in bases[:2]
        and (it.target in targets or islands[it.target].metropolis or any(islands[it.target].plots))
    ]


def _sensible(position: Position, use: UseCreature, action: Action) -> bool:
    if isinstance(action, Sell) and action.piece == "troop":
        # The last troops go only for the tie-break, or in a winning line.
        at_goal = position.metropolises(use.seat) >= position.goal
        return at_goal or position.troop_reserve(use.seat) < MAX_PIECES - _KEPT_TROOPS
    if isinstance(action, PickSpace) and use.creature == "kraken":
        fleets = position.fleets.get(action.space)
        return fleets is not None and fleets.seat != use.seat
    if isinstance(action, ChangeBuilding):
        return action.building == "fortress" or action.building not in position.buildings_of(
            use.seat
        )
    if isinstance(action, PickBuilding) and use.creature == "giant":
        land = position.islands[action.island]
        return land.owner != use.seat or None not in land.plots
    if not isinstance(action, PickIsland) or use.creature not in FIGURES:
        return True
    land = position.islands[action.island]
    if any(figure.island == action.island for figure in position.figures.values()):
        return True
    if use.creature == "medusa":
        return land.owner != use.seat and land.troops > 0
    if use.creature == "polyphemus":
        return land.owner is not None
    return land.owner == use.seat
