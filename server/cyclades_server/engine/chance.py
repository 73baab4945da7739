"""Chance as a secret seed and a counter.

Each draw hashes the two, so it is the same on every Python version and cannot be guessed from
earlier draws.
"""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

Draw = int | str
"""A die's face, or the name of a creature or a god."""

_LONGEST_SEED = 200


class Chance(Struct):
    """A game's source of dice and cards: a secret seed and a count of draws.

    The seed is text because other programs round large JSON numbers.
    """

    seed: Annotated[str, Meta(min_length=1, max_length=_LONGEST_SEED)]
    draws: Annotated[int, Meta(ge=0, le=10**12)] = 0

    @classmethod
    def seeded(cls, seed: int | str | None = None) -> Self:
        text = secrets.token_hex(16) if seed is None else str(seed)
        # A game with any other seed could be saved but never loaded.
        if not 1 <= len(text) <= _LONGEST_SEED:
            raise ValueError(f"a seed has 1 to {_LONGEST_SEED} characters, not {len(text)}")
        return cls(text)

    def below(self, limit: int) -> int:
        digest = blake2b(f"{self.seed}:{self.draws}".encode(), digest_size=8).digest()
        self.draws += 1
        return int.from_bytes(digest) % limit

    def index_in(self, items: Sequence[object]) -> int:
        """One draw. Every die, card and god of a game comes through here."""
        # A draw from one item still counts, but needs no hash.
        if len(items) == 1:
            self.draws += 1
            return 0
        return self.below(len(items))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.index_in(items)]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` of the items, in random order."""
        left, drawn = list(items), []
        for _ in range(count):
            drawn.append(left.pop(self.index_in(left)))
        return drawn


class ForcedChance(Chance):
    """Draws `forced` first, and then goes on as the seed would have after so many draws."""

    forced: tuple[Draw, ...] = ()

    def index_in(self, items: Sequence[object]) -> int:
        if not self.forced:
            return self.unforced(items)
        wanted, self.forced = self.forced[0], self.forced[1:]
        if wanted not in items:
            possible = ", ".join(map(str, dict.fromkeys(items)))
            raise ValueError(f"{wanted!r} cannot come now; the next draw is one of {possible}")
        self.draws += 1
        return items.index(wanted)

    def unforced(self, items: Sequence[object]) -> int:
        return self.below(len(items))
