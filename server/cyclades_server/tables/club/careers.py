"""Whose each seat in the results is by now, after the merges of one person's tokens."""

from cyclades_server.storage.results import Finished, ResultLine


class Careers:
    """`seats` has, by token and then by table, the seat that its holder had."""

    def __init__(self) -> None:
        self.seats: dict[str, dict[str, int]] = {}
        self.tables: set[str] = set()

    def add(self, result: ResultLine) -> None:
        """In the order written. A game counts once, and two who have met stay two people."""
        if isinstance(result, Finished):
            if result.table not in self.tables:
                self.tables.add(result.table)
                for index, seat in enumerate(result.seats):
                    if seat.token:
                        self.seats.setdefault(seat.token, {})[result.table] = index
        elif result.old in self.seats and not self.have_met(result.old, result.new):
            self.seats.setdefault(result.new, {}).update(self.seats.pop(result.old))

    def have_met(self, one: str, other: str) -> bool:
        return not self.seats.get(one, {}).keys().isdisjoint(self.seats.get(other, ()))
