"""Typed events: the only way a game changes. All are public.

An event's `apply` changes a position and whatever gold the holder knows, so a client that follows
the events keeps the same view as the server.
"""

from cyclades_server.engine.events.base import BaseEvent, Gold, ModuleEvent
from cyclades_server.engine.events.battles import (
    Attacked,
    BattleEnded,
    Retreated,
    RetreatOffered,
    Roll,
    RoundFought,
    Stayed,
)
from cyclades_server.engine.events.cards import (
    CreatureBought,
    CreatureDropped,
    CreatureFinished,
    CreatureRecalled,
    CreatureRevealed,
    CreatureSlid,
    CreatureUsed,
    DeckShuffled,
    FigureLeft,
    FigurePlaced,
    KrakenMoved,
)
from cyclades_server.engine.events.flow import (
    Asked,
    CycleBegan,
    Eliminated,
    Gained,
    GameEnded,
    GodsRevealed,
    GoldShown,
    MarkerCalled,
    Offered,
    OfferingsClosed,
    OrderDrawn,
    Paid,
    Settled,
    TurnBegan,
    TurnEnded,
)
from cyclades_server.engine.events.pieces import (
    BuildingChanged,
    BuildingLost,
    Built,
    FleetPlaced,
    IslandTaken,
    MetropolisForfeited,
    MetropolisFounded,
    Moved,
    PiecesLost,
    PieceStolen,
    ProsperityAdded,
    Recruited,
)

Event = (
    Asked
    | Settled
    | Paid
    | Gained
    | GoldShown
    | OrderDrawn
    | CycleBegan
    | GodsRevealed
    | MarkerCalled
    | Offered
    | OfferingsClosed
    | TurnBegan
    | TurnEnded
    | Eliminated
    | GameEnded
    | Recruited
    | PiecesLost
    | PieceStolen
    | FleetPlaced
    | Moved
    | IslandTaken
    | ProsperityAdded
    | Built
    | BuildingChanged
    | BuildingLost
    | MetropolisFounded
    | MetropolisForfeited
    | Attacked
    | RoundFought
    | RetreatOffered
    | Stayed
    | Retreated
    | BattleEnded
    | CreatureRevealed
    | CreatureSlid
    | CreatureDropped
    | DeckShuffled
    | CreatureBought
    | CreatureRecalled
    | CreatureUsed
    | CreatureFinished
    | FigurePlaced
    | FigureLeft
    | KrakenMoved
    | ModuleEvent
)

__all__ = [
    "Asked",
    "Attacked",
    "BaseEvent",
    "BattleEnded",
    "BuildingChanged",
    "BuildingLost",
    "Built",
    "CreatureBought",
    "CreatureDropped",
    "CreatureFinished",
    "CreatureRecalled",
    "CreatureRevealed",
    "CreatureSlid",
    "CreatureUsed",
    "CycleBegan",
    "DeckShuffled",
    "Eliminated",
    "Event",
    "FigureLeft",
    "FigurePlaced",
    "FleetPlaced",
    "Gained",
    "GameEnded",
    "GodsRevealed",
    "Gold",
    "GoldShown",
    "IslandTaken",
    "KrakenMoved",
    "MarkerCalled",
    "MetropolisForfeited",
    "MetropolisFounded",
    "ModuleEvent",
    "Moved",
    "Offered",
    "OfferingsClosed",
    "OrderDrawn",
    "Paid",
    "PieceStolen",
    "PiecesLost",
    "ProsperityAdded",
    "Recruited",
    "RetreatOffered",
    "Retreated",
    "Roll",
    "RoundFought",
    "Settled",
    "Stayed",
    "TurnBegan",
    "TurnEnded",
]
