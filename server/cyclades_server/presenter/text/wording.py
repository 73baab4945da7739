"""The sentences that rules modules add, or put in place of the usual ones."""

from cyclades_server.engine import Action, Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import March, Sail
from cyclades_server.engine.decisions import Battle
from cyclades_server.engine.terms import GodName
from cyclades_server.presenter.hooks import ModuleHooks
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players

Company = str | Battle | Sail | March | ev.Moved | ev.Attacked | ev.Retreated
"""Whoever holds a place, the attackers in a battle, or those who are about to move."""


class Wording(ModuleHooks):
    """One module's sentences. A hook that returns nothing leaves the usual words."""

    FILE = "wording"

    def line(self, event: Event, players: Players, before: Position) -> LogLine | None:
        """For the chronicle. The recap takes those that are "key" or "great".

        One with no text leaves the event untold.
        """
        return None

    def at_income(self, position: Position, players: Players) -> list[LogLine]:
        """Lines like those, for what a cycle's income would otherwise leave unexplained."""
        return []

    def force(self, position: Position, company: Company, usual: Force) -> Force:
        return usual

    def place(self, position: Position, players: Players, place: str) -> list[str]:
        """More lines for its tooltip."""
        return []

    def income(self, position: Position, seat: int) -> list[str]:
        """More lines for its tooltip."""
        return []

    def advice(self, action: Action, position: Position) -> str:
        """What a hint tells the player to do."""
        return ""

    def step(self, action: Action, god: GodName | None) -> str:
        """A few words for a step of a plan."""
        return ""


def force_of(position: Position, company: Company) -> Force:
    if isinstance(company, str):
        place, land = company, position.islands.get(company)
        count = land.troops if land else position.fleets[place].count
    elif isinstance(company, Battle):
        place, count = company.place, company.attackers
    else:
        place, count = company.target, company.count
    force = Force(count, place in position.islands)
    for module in Wording.of(position):
        force = module.force(position, company, force)
    return force
