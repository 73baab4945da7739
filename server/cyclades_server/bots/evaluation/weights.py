"""The numbers that self-play has tuned, which scripts/tune_bots.py writes to weights.json."""

from importlib.resources import files

import msgspec


class Weights(msgspec.Struct):
    """The tuned numbers of the bots.

    `features` weigh a position, in log odds. `bids` are the rules of thumb for offerings.

    `master` adds `corrections` to the features, and `contest` is how it expects rivals to bid.
    """

    features: dict[str, float]
    bids: dict[str, float]
    corrections: dict[str, float]
    contest: dict[str, float]

    @property
    def corrected(self) -> dict[str, float]:
        return {it: w + self.corrections.get(it, 0.0) for it, w in self.features.items()}


WEIGHTS = msgspec.json.decode(
    files(__package__).joinpath("weights.json").read_bytes(), type=Weights
)
