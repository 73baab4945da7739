"""Why an action is not legal, as a code and values that a client words in its own language.

Legality itself comes only from the list of legal actions; this module just explains.
"""

from msgspec import Struct

from cyclades_server.engine.actions import (
    Action,
    Build,
    BuyCreature,
    March,
    Offer,
    PickIsland,
    Recruit,
    Sail,
    SwapCreature,
)
from cyclades_server.engine.decisions import (
    PlaceMetropolis,
    PlaceOffering,
    Turn,
    UseCreature,
    Voyage,
)
from cyclades_server.engine.hooks import Hooks
from cyclades_server.engine.position import Position
from cyclades_server.engine.queries import price
from cyclades_server.engine.rules import conquest, dispatch, metropolises, offerings, routes, turns
from cyclades_server.engine.rules.gods import god_rules
from cyclades_server.engine.view import View
from cyclades_server.i18n import later

REASONS = {
    "game_over": later("The game is over."),
    "not_your_turn": later("Another player must decide now."),
    "not_now": later("That is not one of the choices now."),
    "too_poor": later("You cannot pay {price} gold."),
    "god_closed": later("This god is closed this cycle."),
    "just_outbid": later("You were just outbid here, so you must choose another god."),
    "offer_too_low": later("The offer must be at least {lowest}."),
    "recruit_limit": later("You have recruited all you may this turn."),
    "no_reserve": later("All the pieces of that kind are on the board already."),
    "not_your_island": later("That island is not yours."),
    "no_free_plot": later("There is no free plot."),
    "not_your_shore": later("A new fleet must be next to an island of yours."),
    "space_taken": later("A rival's fleets are there."),
    "kraken": later("The Kraken is there."),
    "polyphemus": later("Polyphemus keeps fleets away from here."),
    "medusa": later("Medusa lets no troop leave."),
    "chiron": later("Chiron guards that island."),
    "too_few": later("You do not have enough pieces there."),
    "not_adjacent": later("That is too far to sail."),
    "no_chain": later("No chain of your fleets joins those islands."),
    "last_island": later("You may land on a player's last island only if that would win the game."),
    "not_on_track": later("That creature is not on the track."),
    "free_site_first": later("The metropolis must go on an island whose site is empty."),
}
"""Registering a module adds its own."""


class Refusal(Struct, frozen=True):
    """Why an action is illegal: `code` is a key of `REASONS`, and `values` fill its gaps."""

    code: str
    values: dict[str, int | str] = {}

    def __str__(self) -> str:
        return REASONS[self.code].format(**self.values) if self.code in REASONS else self.code


class IllegalAction(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def why_not(view: View, action: Action) -> Refusal | None:
    """None if the seat to move may take the action. The view must show that seat's gold."""
    position = view.position
    seat = position.to_move
    if seat is None:
        return Refusal("game_over")
    if seat not in view.gold:
        return Refusal("not_your_turn")
    if action in dispatch.choices(position, view.gold[seat]):
        return None
    return explain(position, view.gold[seat], action)


def explain(position: Position, gold: int, action: Action) -> Refusal:
    """The reason for refusing an action that is not among the legal ones."""
    try:
        refusal = _explain(position, gold, action)
        if refusal.code in ("not_now", "too_poor", "no_free_plot"):
            for hook in position.rules.refusal:
                if code := hook(position, position.decision, gold, action):
                    return Refusal(code)
        return refusal
    except TypeError:
        # Structs do not check the types of fields that a script fills in.
        return Refusal("not_now")


def _explain(position: Position, gold: int, action: Action) -> Refusal:
    code: str | None = None
    match position.decision, action:
        case None, _:
            code = "game_over"
        case PlaceOffering() as decision, Offer():
            return _offer(position, decision, action)
        case Turn() as turn, Recruit() if action.piece in god_rules(turn.god).pieces:
            code = _recruit(position, turn, action)
        case Turn(seat, god), Build(island):
            if island not in position.islands_of(seat):
                code = "not_your_island"
            elif god_rules(god).building and position.free_plot(island) is None:
                code = "no_free_plot"
        case Turn(), BuyCreature(creature) | SwapCreature(creature):
            code = None if creature in position.track else "not_on_track"
        case Turn(_, god), Sail() | March() if type(action) not in god_rules(god).special:
            pass
        case Turn(seat) | Voyage(seat) | UseCreature(seat, "sylph"), Sail():
            code = _sail(position, seat, action)
        case Turn(seat), March():
            code = _march(position, seat, action, flying=False)
        case UseCreature(seat, "pegasus"), March():
            code = _march(position, seat, action, flying=True)
        case PlaceMetropolis(seat), PickIsland(island):
            code = "free_site_first" if island in metropolises.sites(position, seat) else None
    if code:
        return Refusal(code)
    needed = price(position, action)
    if needed > gold and action in dispatch.choices(position, needed):
        return Refusal("too_poor", {"price": needed})
    return Refusal("not_now")


def _offer(position: Position, decision: PlaceOffering, offer: Offer) -> Refusal:
    if offer.god == "apollo" or not isinstance(offer.amount, int):
        return Refusal("not_now")
    if offer.god not in position.gods:
        return Refusal("god_closed")
    if offer.god == decision.barred:
        return Refusal("just_outbid")
    lowest = offerings.lowest_offer(position, offer.god)
    if offer.amount < lowest:
        return Refusal("offer_too_low", {"lowest": lowest})
    return Refusal("too_poor", {"price": price(position, offer)})


def _recruit(position: Position, turn: Turn, action: Recruit) -> str | None:
    if turns.recruit_price(turn) is None:
        return "recruit_limit"
    islands = position.islands_of(turn.seat)
    unit = action.piece in ("troop", "fleet")
    if unit and not god_rules(turn.god).reserve(position, turn.seat, action.piece):
        return "no_reserve"
    if action.piece == "troop":
        return None if action.place in islands else "not_your_island"
    if action.piece == "fleet":
        space = action.place or ""
        if not any(space in position.board.shores[island] for island in islands):
            return "not_your_shore"
        if space in position.fleets and position.fleets[space].seat != turn.seat:
            return "space_taken"
        return _closed(position, space)
    return None


def _closed(position: Position, space: str) -> str | None:
    return position.rules.cause(Hooks.closed_waters, position, space)


def _sail(position: Position, seat: int, action: Sail) -> str | None:
    fleets = position.fleets.get(action.origin)
    if fleets is None or fleets.seat != seat or action.count > fleets.count:
        return "too_few"
    return _closed(position, action.target) or (
        None if action.target in position.board.neighbours[action.origin] else "not_adjacent"
    )


def _march(position: Position, seat: int, action: March, flying: bool) -> str | None:
    origin, target = action.origin, action.target
    if origin not in position.islands_of(seat):
        return "not_your_island"
    if action.count > position.islands[origin].troops:
        return "too_few"
    if holder := position.rules.cause(Hooks.held_islands, position, origin):
        return holder
    if target == origin or target not in position.islands:
        return None
    if not flying and target not in routes.joined_islands(position, seat, origin):
        return "no_chain"
    if not conquest.may_land(position, seat, target):
        return "last_island"
    if flying and position.islands[target].owner != seat:
        return position.rules.cause(Hooks.shielded_islands, position, target)
    return None
