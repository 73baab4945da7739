"""Who may do what at a table. Nothing here changes a table."""

from cyclades_server.engine import Options
from cyclades_server.protocol.features import lacking
from cyclades_server.storage.records import SeatRecord
from cyclades_server.storage.table_terms import Pace
from cyclades_server.tables.clients.limits import Limits
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.runtime import Denied, Runtime
from cyclades_server.tables.table.people import People


class Bans:
    """The tokens that may not enter. A ban lapses, since removing somebody may have been a slip."""

    def __init__(self, runtime: Runtime, seconds: float) -> None:
        self._runtime, self._seconds = runtime, seconds
        self._until: dict[str, float] = {}

    def add(self, token: str) -> None:
        self._until = {it: until for it, until in self._until.items() if it in self}
        self._until[token] = self._runtime.now() + self._seconds

    def __bool__(self) -> bool:
        return any(token in self for token in self._until)

    def __contains__(self, token: str) -> bool:
        return token in self._until and self._runtime.now() < self._until[token]


def require_fit(options: Options, players: int) -> None:
    """A board is made for one number of players."""
    if options.layout and not options.fits(players):
        raise Denied("seat_count", players=options.layout.players)


def require_features(options: Options, pace: Pace, *members: Member) -> None:
    """The code is one that the first release can word."""
    for member in members:
        if missing := lacking(options, member.features, pace):
            raise Denied("not_allowed", features=", ".join(missing))


def require_admission(
    people: People, bans: Bans, member: Member, sit: bool, limits: Limits
) -> None:
    if member.token in bans:
        raise Denied("banned")
    require_features(people.setup.options, people.setup.terms.pace, member)
    crowded = len(people.members) >= limits.members_per_table
    sits = sit and not people.setup.started and any(it.is_free for it in people.setup.seats)
    if crowded and not (sits or people.knows(member.token) or people.present(member.token)):
        raise Denied("table_full")


def require_owner(people: People, member: Member) -> None:
    if member.token != people.setup.owner:
        raise Denied("not_owner")


def require_unrated(people: People) -> None:
    """For whatever would put a bot, or another person, in a player's place."""
    if people.setup.terms.rated:
        raise Denied("rated_seat" if people.setup.started else "rated_people_only")


def is_hidden(people: People, member: Member, seat: int) -> bool:
    """Whether the member resumed this game, in which that seat was a rival's."""
    return member.token == people.setup.opener and seat in people.setup.hidden


def require_consent(people: People, owner: Member) -> bool:
    """Terms change only in a live lobby, before the eyes of all who have a seat.

    Returns whether there is anybody who must agree again.
    """
    setup = people.setup
    others = {seat.token for seat in setup.seats if seat.token or seat.kept} - {owner.token}
    unseen = setup.started or setup.terms.pace == "days" or not all(map(people.present, others))
    if others and unseen:
        raise Denied("terms_agreed")
    return bool(others)


def require_neglected(people: People, seat: SeatRecord) -> None:
    """Over days everybody is mostly away, so absence alone lets nobody touch a player's seat."""
    setup = people.setup
    waited_for = setup.terms.pace == "days" and setup.started and setup.terms.turn_seconds > 0
    if waited_for and seat.kind == "person" and not (seat.missed or seat.level):
        raise Denied("seat_waits")


def approvers(people: People, claimant: Member, seat: int) -> list[Member]:
    """Who may give away a seat: the owner, or if the owner has an interest any other player.

    A seat shows its gold, so nobody with a rival at the table takes one by their own approval.
    """
    setup = people.setup
    has_rival = bool(people.seats_of(claimant.token)) and any(
        it.kind != "bot" and it.token != claimant.token for it in setup.seats
    )
    if setup.seats[seat].token == setup.owner or (claimant.token == setup.owner and has_rival):
        return [it for it in people.members if it is not claimant and people.seats_of(it.token)]
    return [member for member in people.members if member.token == setup.owner]


def heir(people: People) -> Member | None:
    """Who would own the table next: a player, or before the game anybody.

    A table for days stays its owner's, who is not expected to be there.
    """
    if people.setup.terms.pace == "days":
        return None
    seated = [member for member in people.members if people.seats_of(member.token)]
    return next(iter(seated if seated or people.setup.started else people.members), None)


def owner_grace(people: People, limits: Limits) -> float:
    """The seconds for which an absent owner keeps the table."""
    seats = people.seats_of(people.setup.owner)
    return 0 if seats and people.setup.seats[seats[0]].left else limits.owner_away_seconds
