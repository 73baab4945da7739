"""Everything a server can send."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cyclades_server.engine import Action, Options, View
from cyclades_server.engine.terms import Count, Seat
from cyclades_server.protocol.codes import FAILURES, LEAVINGS, NOTICES, REFUSALS, Values, word
from cyclades_server.protocol.requests import CHAT_LENGTH, BotPause, Features, TurnSeconds, Word
from cyclades_server.storage.history import Seq, Step
from cyclades_server.storage.save import City, Label, Save

Phase = Literal["lobby", "playing", "finished"]


class _Message(Struct, frozen=True, tag=True):
    pass


class ServerInfo(_Message, frozen=True):
    """`id` tells one running server from another. `locked` means that it wants a password."""

    protocol: Seq
    id: Word
    name: Label
    locked: bool
    tables: Count


class Welcome(_Message, frozen=True):
    protocol: Seq
    name: Label
    features: Features = ()


class Pong(_Message, frozen=True):
    pass


class Goodbye(_Message, frozen=True):
    """The last message of a connection that the server ends."""

    code: Word
    values: Values = {}

    def __str__(self) -> str:
        return word(FAILURES, self.code, self.values)


class Refused(_Message, frozen=True):
    """`request` is the type of the request, such as "Act", or empty if it was unreadable."""

    request: Word
    code: Word
    values: Values = {}

    def __str__(self) -> str:
        return word(REFUSALS, self.code, self.values)


class Notice(_Message, frozen=True):
    """Something happened at the table that belongs in the chronicle."""

    code: Word
    values: Values = {}

    def __str__(self) -> str:
        return word(NOTICES, self.code, self.values)


class TableSummary(Struct, frozen=True):
    """`yours` says that the client's token holds a seat there.

    A client must have declared all of `features` to enter.
    """

    id: Word
    name: Label
    phase: Phase
    players: Count
    open_seats: Count
    names: list[Label]
    cycle: Count
    locked: bool
    yours: bool = False
    features: Features = ()


class Tables(_Message, frozen=True):
    tables: list[TableSummary]


class SeatInfo(Struct, frozen=True):
    """`level` is that of the bot that plays here; in a person's seat, it is covering for them."""

    city: City
    name: Label
    kind: Literal["open", "person", "bot"]
    level: Word | None = None
    presence: Literal["connected", "lost", "left"] | None = None
    ready: bool = False
    member: Seq | None = None


class MemberInfo(Struct, frozen=True):
    """One connection at the table. Without seats it is a spectator."""

    id: Seq
    name: Label
    seats: list[Seat]


class Claim(Struct, frozen=True):
    """Somebody without the token asks for a seat. `yours_to_answer` is for the receiver."""

    member: Seq
    name: Label
    seat: Seat
    yours_to_answer: bool


class TableState(_Message, frozen=True):
    """All about a table but its game. It is sent on entering, and whole on every change.

    `you` and `owner` are ids of members; `owner` is None while the owner is away. `stored` is
    false while the journal cannot be written, and `paused` then says that play waits for it.
    """

    id: Word
    name: Label
    phase: Phase
    seats: Annotated[list[SeatInfo], Meta(min_length=2, max_length=5)]
    members: list[MemberInfo]
    you: Seq
    your_seats: list[Seat]
    owner: Seq | None
    options: Options
    locked: bool
    turn_seconds: TurnSeconds
    hints: bool
    bot_pause: BotPause
    start_when_full: bool
    from_save: bool
    claims: list[Claim]
    stored: bool
    paused: bool
    rematch: Word | None


class Left(_Message, frozen=True):
    """The client is no longer at that table."""

    table: Word
    code: Word

    def __str__(self) -> str:
        return word(LEAVINGS, self.code, {})


class Standing(_Message, frozen=True):
    """Where the game stands for the receiver. `legal` is empty unless it must decide.

    `seconds_left` is what the turn timer leaves to the seat to move.
    """

    seq: Seq
    view: View
    legal: list[Action]
    can_undo: bool
    seconds_left: TurnSeconds | None


class Snapshot(Standing, frozen=True):
    """The whole game: it replaces all that the client knew of it."""

    cause: Literal["began", "joined", "undone", "seats"]
    start: View
    history: list[Step]


class Stepped(Standing, frozen=True):
    step: Step


class Updated(Standing, frozen=True):
    """No step was made, but the client's choices or the timer changed."""


class Said(_Message, frozen=True):
    """A line of chat. `seat` is the speaker's first seat; `outside` ones are not at this table."""

    name: Label
    text: Annotated[str, Meta(max_length=CHAT_LENGTH)]
    seat: Seat | None = None
    outside: bool = False


class ChatLog(_Message, frozen=True):
    """The table's latest chat, sent on entering."""

    lines: list[Said]


class HintGiven(_Message, frozen=True):
    """The fields after `seq` are those of the bots' `Hint`."""

    seq: Seq
    action: Action
    reason: Word
    values: Values = {}
    plan: tuple[Action, ...] = ()
    limit: Count | None = None


class SaveGiven(_Message, frozen=True):
    save: Save


Message = (
    ServerInfo
    | Welcome
    | Pong
    | Goodbye
    | Refused
    | Notice
    | Tables
    | TableState
    | Left
    | Snapshot
    | Stepped
    | Updated
    | Said
    | ChatLog
    | HintGiven
    | SaveGiven
)
