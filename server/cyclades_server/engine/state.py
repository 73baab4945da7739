"""The whole of a game, secrets included, as the rules see it while they resolve an action."""

from cyclades_server.engine.chance import Chance
from cyclades_server.engine.events import Event, Gained, Gold, ModuleEvent, Paid
from cyclades_server.engine.events.base import BaseEvent
from cyclades_server.engine.events.flow import Expense, Source
from cyclades_server.engine.position import Position
from cyclades_server.engine.terms import MOST_COUNT


class State:
    """Rules read `position` and `gold`, and change them only through `emit`."""

    __slots__ = ("_reactions", "chance", "events", "gold", "position")

    def __init__(self, position: Position, gold: Gold, chance: Chance) -> None:
        self.position = position
        self.gold = gold
        self.chance = chance
        self.events: list[Event] = []
        self._reactions = position.rules.after if position.options.modules else ()

    def emit(self, event: Event) -> None:
        event.apply(self.position, self.gold)
        self.events.append(event)
        if self._reactions:
            for react in self._reactions:
                react(self, event)

    def announce(self, event: BaseEvent) -> None:
        """Emit an event of a module's own."""
        self.emit(ModuleEvent(event))

    def pay(self, seat: int, amount: int, reason: Expense) -> None:
        if amount:
            self.emit(Paid(seat, amount, reason))

    def gain(self, seat: int, amount: int, reason: Source) -> None:
        room = MOST_COUNT - self.gold[seat]
        self.emit(Gained(seat, amount if amount < room else room, reason))
