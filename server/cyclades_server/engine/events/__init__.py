"""Typed events: the only way a game changes. All are public.

An event's `apply` changes a position and whatever gold the holder knows, so a client that follows
the events keeps the same view as the server.
"""

# Every name that is imported here is exported, so none is listed a third time.
# mypy: implicit-reexport

from cyclades_server.engine.events.base import BaseEvent as BaseEvent
from cyclades_server.engine.events.base import Gold as Gold
from cyclades_server.engine.events.base import ModuleEvent
from cyclades_server.engine.events.battles import (
    Attacked,
    BattleEnded,
    Retreated,
    RetreatOffered,
    RoundFought,
    Stayed,
)
from cyclades_server.engine.events.battles import Roll as Roll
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
