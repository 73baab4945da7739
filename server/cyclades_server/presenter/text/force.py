"""Troops or fleets that stand, move or fight together."""

from dataclasses import dataclass

from cyclades_server.presenter.text import names


@dataclass(frozen=True)
class Force:
    """A number of pieces of one kind. A module with pieces of its own gives a subclass."""

    count: int
    on_land: bool

    @property
    def piece(self) -> str:
        return "troop" if self.on_land else "fleet"

    @property
    def text(self) -> str:
        return names.units(self.count, self.on_land)

    @property
    def pictures(self) -> list[str]:
        """One for each piece, the foremost first."""
        return [self.piece] * self.count
