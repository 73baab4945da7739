"""The learned part of the value: the same small network for every seat, and then a softmax."""

from functools import cache
from importlib.resources import files
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cyclades_server.bots.value.inputs import NAMES

Array = NDArray[np.floating[Any]]
_OUT = NAMES.index("out")


class Layers(NamedTuple):
    """What a pass leaves behind, for training to work back through."""

    own: Array
    all_seats: Array
    joined: Array
    chances: Array


class Network(NamedTuple):
    """A seat's inputs give its `own` units. With the most and the mean of those over all seats,
    they give its `joined` units. These, and the inputs directly, add up to its score.
    """

    own: Array
    own_bias: Array
    from_own: Array
    from_all: Array
    joined_bias: Array
    score: Array
    direct: Array

    def layers(self, inputs: Array) -> Layers:
        """For inputs by row, seat and name.

        Each row is a product of its own. So its result does not depend on the others in the batch,
        and is too small for the linear algebra library to start threads on.
        """
        own = inputs @ self.own
        own += self.own_bias
        np.maximum(own, 0, out=own)
        by_seat = own.transpose(1, 0, 2).copy()
        all_seats = np.concatenate([by_seat.max(0), by_seat.sum(0) / len(by_seat)], 1)[:, None]
        joined = own @ self.from_own
        joined += all_seats @ self.from_all + self.joined_bias
        np.maximum(joined, 0, out=joined)
        scores = joined @ self.score + inputs @ self.direct - 50 * inputs[..., _OUT]
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return Layers(own, all_seats, joined, odds / odds.sum(1, keepdims=True))


def read_network(file: IO[bytes]) -> Network:
    """In double precision, so that no choice turns on how one processor rounds."""
    stored = np.load(file)
    if stored["names"].tolist() != NAMES:
        raise ValueError("the weights were trained on other inputs; run scripts/train_value.py")
    return Network(*[stored[name].astype(np.float64, order="C") for name in Network._fields])


@cache
def shipped_network() -> Network:
    with files(__package__).joinpath("weights.npz").open("rb") as file:
        return read_network(file)
