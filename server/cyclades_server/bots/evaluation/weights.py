"""The numbers that self-play has tuned, which scripts/tune_bots.py writes to weights.json."""

from importlib.resources import files

import msgspec


class Weights(msgspec.Struct):
    """`features` weigh a position, in log odds. `bids` are the rules of thumb for offerings.

    `contest` is how `master` expects an auction to go.
    """

    features: dict[str, float]
    bids: dict[str, float]
    contest: dict[str, float]


WEIGHTS = msgspec.json.decode(
    files(__package__).joinpath("weights.json").read_bytes(), type=Weights
)
