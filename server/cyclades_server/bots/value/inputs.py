"""The network's inputs for a batch of rows: their own numbers, and what the seats can do to each
other. Arrays here have the batch as their last axis, which is where NumPy is quickest.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cyclades_server.bots.value.holdings import ALL_KINDS
from cyclades_server.bots.value.rows import SEAT_NAMES, TABLE_NAMES
from cyclades_server.engine.terms import CREATURES, MAX_PIECES

Numbers = NDArray[np.float32]
_ISLAND_FACTS = 6
_ISLAND = _ISLAND_FACTS + MAX_PIECES + 1
_WAYS = ("chain", "near", "far", "air", "march now", "flight now")
_STAKES = ("income", "buildings", "metropolis", "all income")
_SEAT, _TABLE = ({name: at for at, name in enumerate(it)} for it in (SEAT_NAMES, TABLE_NAMES))
_SEAT_INPUTS, _TABLE_INPUTS = (
    np.array([at for name, at in columns.items() if name[0] != "_"]) for columns in (_SEAT, _TABLE)
)
_ON_TRACK = slice(_TABLE[f"_{CREATURES[0]} now"], _TABLE[f"_{CREATURES[-1]} now"] + 1)
_RIVALRY = (
    *("gains now", "wins now", "wins next turn", "holds", "richer", "much richer", "tie-break"),
    *("gains next", "wins next", "wins next and richer", "may fly", "may be flown to"),
    *("robbed now", "robbed next", "early income", "early priests"),
    *("surely wins now", "surely wins next turn", "surely holds", "strikes first"),
    *("strikes first and richest", "wins next and richest", "gains next and richest"),
)
NAMES = [
    *[SEAT_NAMES[at] for at in _SEAT_INPUTS],
    *[
        f"{side} {stake} by {way}"
        for side in ("takes", "loses")
        for stake in _STAKES
        for way in _WAYS
    ],
    *_RIVALRY,
    *[f"may buy {card}" for card in CREATURES],
    *[TABLE_NAMES[at] for at in _TABLE_INPUTS],
]


def inputs(rows: Sequence[bytes], players: int, islands: int) -> Numbers:
    """By row, seat and name. The rows are all of one board."""
    size = len(rows)
    raw = np.frombuffer(b"".join(rows), np.float32).reshape(size, -1).T.copy()
    seats_at = islands * _ISLAND + len(TABLE_NAMES)
    table = raw[islands * _ISLAND : seats_at]
    seats = raw[seats_at:].reshape(players, -1, size).transpose(1, 0, 2).copy()
    takes, loses = _landings(raw[: islands * _ISLAND].reshape(islands, _ISLAND, size), seats)
    parts = [
        seats[_SEAT_INPUTS],
        takes.reshape(-1, players, size),
        loses.reshape(-1, players, size),
        _rivalry(table, seats, takes[2], loses[2]),
        table[_ON_TRACK, None] * (seats[_SEAT["first pick"]] * seats[_SEAT["to spend"]]),
        table[_TABLE_INPUTS, None].repeat(players, 1),
    ]
    return np.concatenate(parts).T


def _landings(land: Numbers, seats: Numbers) -> tuple[Numbers, Numbers]:
    """What each seat's best landing takes, and what the worst on it costs; by stake and way."""
    islands, _, size = land.shape
    players, named = seats.shape[1], len(SEAT_NAMES)
    owner, metropolis, kinds, shielded, income, buildings = (
        land[:, at, None] for at in range(_ISLAND_FACTS)
    )
    gap, chained = seats[named : named + islands], seats[named + islands :]
    army, usual = seats[_SEAT["_army"]], seats[_SEAT["_usual"]]
    own = owner == np.arange(players, dtype=np.float32)[:, None]
    sets = kinds.astype(np.int8) | seats[_SEAT["_kinds"]].astype(np.int8)
    prize = (sets == ALL_KINDS) | (metropolis > 0)
    last = (own * seats[_SEAT["one island"]]).any(1, keepdims=True)
    allowed = ~own & (~last | (prize & (seats[_SEAT["one short"]] > 0)))
    bridged = (seats[_SEAT["_bridgers"]] - gap * seats[_SEAT["_lays"]]) * (
        gap <= seats[_SEAT["_span"]]
    )
    raised, by_air = army + usual, 1 - shielded
    forces = np.array(
        [
            chained + usual,
            (gap <= 1) * raised,
            (gap <= 2) * raised,
            by_air * army,
            np.maximum(chained + seats[_SEAT["_marchers"]], bridged),
            by_air * seats[_SEAT["_fliers"]],
        ]
    )
    forces = np.minimum(np.maximum(forces * allowed, 0), MAX_PIECES).astype(np.intp)
    cells = (np.arange(islands) * _ISLAND + _ISLAND_FACTS)[:, None, None] * size + np.arange(size)
    odds = land.take(cells + forces * size)
    odds[-1] *= seats[_SEAT["flies"]]
    suffered = odds.max(2, keepdims=True) * own
    found = []
    for chances, jewel in ((odds, prize), (suffered, metropolis)):
        loot = chances * (income / 4)
        stakes = loot.max(1), (chances * (buildings / 2)).max(1), (chances * jewel).max(1)
        found.append(np.array([*stakes, np.minimum(loot.sum(1) / 2, 3)]))
    return found[0], found[1]


def _lead(amounts: Numbers) -> Numbers:
    """Each seat's amount less the greatest of the others'."""
    ranked = np.sort(amounts, 0)
    lead: Numbers = amounts - np.where(amounts == ranked[-1], ranked[-2], ranked[-1])
    return lead


def _rivalry(table: Numbers, seats: Numbers, prize: Numbers, danger: Numbers) -> Numbers:
    """In the order of `_RIVALRY`: products that a small network would be slow to find."""
    chain, _, _, air, march, flight = prize
    short, at_goal = seats[_SEAT["one short"]], seats[_SEAT["at the goal"]]
    gains = np.maximum(np.maximum(march, flight), seats[_SEAT["founds"]])
    wins = np.maximum(gains * short, seats[_SEAT["_wins"]])
    gains = np.maximum(gains, wins)
    lead = _lead(seats[_SEAT["_reach"]])
    richer = lead / (np.abs(lead) + 3)
    contending = np.maximum(at_goal, wins)
    spare = _lead((seats[_SEAT["_gold"]] + 1) * (contending > 0.3))
    pegasus = table[_TABLE["pegasus next"]]
    flies = air * np.maximum(pegasus, seats[_SEAT["swaps for a flight"]])
    fails = (1 - 0.7 * flies) * (1 - 0.7 * chain * table[_TABLE["ares open"]])
    fails *= (1 - 0.7 * seats[_SEAT["founds next"]]) * (1 - 0.6 * seats[_SEAT["founds by a card"]])
    closing = (1 - fails) * short
    early = 1 - table[_TABLE["cycle"]]
    holds = at_goal * (1 - np.maximum(danger[-1], danger[-2]))
    surely, richest = np.square(np.square(wins)), np.maximum(0, richer)
    # Nobody can forestall a win under the first god, which goes to whoever can offer most.
    first = np.maximum(seats[_SEAT["founds first"]], seats[_SEAT["founds by a card"]])
    first = short * np.maximum(first, np.maximum(chain * table[_TABLE["ares due"]], air * pegasus))
    robbable = table[_TABLE["_griffon now"]] * (1 - table[_TABLE["last turn done"]])
    return np.array(
        [
            gains,
            wins,
            wins * seats[_SEAT["moves next"]],
            holds,
            richer,
            lead / (np.abs(lead) + 12),
            contending * spare / (np.abs(spare) + 2),
            1 - fails,
            closing,
            closing * (1 + richer),
            flies,
            danger[3] * pegasus,
            seats[_SEAT["gold"]] * robbable * (1 - seats[_SEAT["moves next"]]),
            seats[_SEAT["full purse"]] * table[_TABLE["griffon next"]],
            seats[_SEAT["income"]] * early,
            seats[_SEAT["priests"]] * early,
            surely,
            surely * seats[_SEAT["moves next"]],
            np.square(np.square(holds)),
            first,
            first * richest,
            closing * richest,
            (1 - fails) * richest,
        ]
    )
