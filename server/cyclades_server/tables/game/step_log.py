"""A table's history, kept encoded and compressed: a step costs some tens of bytes."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, cast

import msgspec

from cyclades_server.engine import Event
from cyclades_server.engine.history import Step

_BLOCK_STEPS = 32
_decoder = msgspec.json.Decoder(Step)


class Packed(NamedTuple):
    """A history that no longer changes, and so can go to another thread or process."""

    blocks: tuple[bytes, ...]
    tail: tuple[bytes, ...]

    def steps(self) -> list[Step]:
        """Steps that are good only for encoding, since each still is its JSON text."""
        lines = [line for block in self.blocks for line in zlib.decompress(block).split(b"\n")]
        return [encoded(line) for line in (*lines, *self.tail)]

    def events(self) -> list[Event]:
        events = [event for block in self.blocks for event in _events(block)]
        return events + [event for line in self.tail for event in _decoder.decode(line).events]


def encoded(line: bytes) -> Step:
    """Stands in for a step wherever it will only be encoded again."""
    return cast(Step, msgspec.Raw(line))


@lru_cache(maxsize=512)
def _events(block: bytes) -> list[Event]:
    steps = _decoder.decode_lines(zlib.decompress(block))
    return [event for step in steps for event in step.events]


class StepLog:
    """`size` is the number of bytes that it takes to send."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._blocks: list[bytes] = []
        self._tail: list[bytes] = []
        self.size = 0
        for step in steps:
            self.append(msgspec.json.encode(step))

    def __len__(self) -> int:
        return len(self._blocks) * _BLOCK_STEPS + len(self._tail)

    def append(self, line: bytes) -> None:
        self._tail.append(line)
        self.size += len(line)
        if len(self._tail) == _BLOCK_STEPS:
            self._blocks.append(zlib.compress(b"\n".join(self._tail), 3))
            self._tail = []

    def pop(self) -> None:
        if not self._tail:
            self._tail = zlib.decompress(self._blocks.pop()).split(b"\n")
        self.size -= len(self._tail.pop())

    def packed(self) -> Packed:
        return Packed(tuple(self._blocks), tuple(self._tail))
