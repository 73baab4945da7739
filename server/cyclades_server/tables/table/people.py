"""Who is at a table, and which seats are whose."""

from dataclasses import dataclass, field

from cyclades_server.protocol.messages import Said
from cyclades_server.protocol.names import distinct
from cyclades_server.storage.records import SeatRecord, Setup
from cyclades_server.tables.clients.member import Member


@dataclass(slots=True)
class People:
    setup: Setup
    members: list[Member] = field(default_factory=list)

    def seats_of(self, token: str) -> tuple[int, ...]:
        seats = enumerate(self.setup.seats)
        return tuple([index for index, it in seats if it.token == token and it.kind == "person"])

    def present(self, token: str | None) -> Member | None:
        return next((member for member in self.members if member.token == token), None)

    def knows(self, token: str) -> bool:
        """Whether the token's holder belongs here, and so needs no password."""
        return token == self.setup.owner or any(
            token in (it.token, it.resigned) for it in self.setup.seats
        )

    def name_of(self, seat: int) -> str:
        return self.setup.seats[seat].name or self.setup.seats[seat].city.title()

    def distinct_name(self, name: str, token: str, taking: SeatRecord | None = None) -> str:
        """What the token's holder is called here, so as not to pass for anybody else."""
        seats = [
            self.name_of(index)
            for index, it in enumerate(self.setup.seats)
            if it.token != token and it is not taking and (it.kind != "open" or it.token)
        ]
        return distinct(name, seats + [it.name for it in self.members if it.token != token])

    def line_of(self, member: Member, text: str) -> Said:
        seats = self.seats_of(member.token)
        return Said(self.name_of(seats[0]), text, seats[0]) if seats else Said(member.name, text)
