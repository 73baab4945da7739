"""Events that move creature cards and figures."""

from typing import Literal

from msgspec.structs import replace

from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.events.base import BaseEvent, Gold
from cyclades_server.engine.position import Figure, Position
from cyclades_server.engine.terms import Count, CreatureName, Place, Seat


class CreatureRevealed(BaseEvent, frozen=True):
    creature: CreatureName
    slot: Count

    def apply(self, position: Position, gold: Gold) -> None:
        position.deck.remove(self.creature)
        position.track[self.slot] = self.creature


class CreatureSlid(BaseEvent, frozen=True):
    creature: CreatureName
    slot: Count

    def apply(self, position: Position, gold: Gold) -> None:
        position.track[position.track.index(self.creature)] = None
        position.track[self.slot] = self.creature


class CreatureDropped(BaseEvent, frozen=True):
    """A card goes from the track to the discard pile: swapped by `seat`, or left too long."""

    creature: CreatureName
    seat: Seat | None = None

    def apply(self, position: Position, gold: Gold) -> None:
        position.track[position.track.index(self.creature)] = None
        position.discard.append(self.creature)


class DeckShuffled(BaseEvent, frozen=True):
    """The discard pile goes back into the deck."""

    def apply(self, position: Position, gold: Gold) -> None:
        position.deck = sorted(position.deck + position.discard)
        position.discard.clear()


class CreatureBought(BaseEvent, frozen=True):
    seat: Seat
    creature: CreatureName
    price: Count
    discount: Count

    def apply(self, position: Position, gold: Gold) -> None:
        position.track[position.track.index(self.creature)] = None
        position.in_play.append(self.creature)
        position.stack.append(UseCreature(self.seat, self.creature))
        if self.discount:
            player = position.players[self.seat]
            used = player.discounts_used + self.discount
            position.players[self.seat] = replace(player, discounts_used=used)


class CreatureRecalled(BaseEvent, frozen=True):
    """The Chimera takes a card from the discard pile."""

    seat: Seat
    creature: CreatureName

    def apply(self, position: Position, gold: Gold) -> None:
        position.discard.remove(self.creature)
        position.in_play.append(self.creature)
        position.stack.append(UseCreature(self.seat, self.creature))


class CreatureUsed(BaseEvent, frozen=True):
    """One choice was made for the creature in play; its effects follow."""

    seat: Seat
    creature: CreatureName
    place: Place | None = None

    def apply(self, position: Position, gold: Gold) -> None:
        use = position.stack[-1]
        assert isinstance(use, UseCreature)
        position.stack[-1] = UseCreature(self.seat, self.creature, use.step + 1, self.place)


class CreatureFinished(BaseEvent, frozen=True):
    """The card in play is discarded, unless it has left play as a figure."""

    seat: Seat
    creature: CreatureName
    used: bool

    def apply(self, position: Position, gold: Gold) -> None:
        position.stack.pop()
        if self.creature in position.in_play:
            position.in_play.remove(self.creature)
            position.discard.append(self.creature)


class FigurePlaced(BaseEvent, frozen=True):
    seat: Seat
    creature: CreatureName
    island: Place

    def apply(self, position: Position, gold: Gold) -> None:
        position.in_play.remove(self.creature)
        position.figures[self.creature] = Figure(self.island, self.seat, position.cycle)


class FigureLeft(BaseEvent, frozen=True):
    creature: CreatureName
    island: Place
    cause: Literal["expired", "clash", "slain", "buyer_out"]

    def apply(self, position: Position, gold: Gold) -> None:
        del position.figures[self.creature]
        position.discard.append(self.creature)


class KrakenMoved(BaseEvent, frozen=True):
    seat: Seat
    origin: Place | None
    target: Place

    def apply(self, position: Position, gold: Gold) -> None:
        position.kraken = self.target
