import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cyclades_server.bots import evaluation
from cyclades_server.bots.evaluation.value import FEATURES
from cyclades_server.bots.evaluation.weights import WEIGHTS
from scripts import tune_bots, tune_master


def test_a_fit_follows_the_evidence_and_keeps_each_weight_to_its_sign():
    """In these examples the seat with more troops and fewer fleets always wins."""
    rng, examples = random.Random(1), []
    for players in (2, 4) * 400:
        seats = [dict.fromkeys(FEATURES, 0.0) for _ in range(players)]
        for seat in seats:
            seat["troops"], seat["fleets"] = rng.random() * 8, rng.random() * 8
        winner = max(seats, key=lambda it: it["troops"] - it["fleets"])
        examples.append(([[*it.values()] for it in seats], [float(it is winner) for it in seats]))
    fitted = tune_bots.fit(WEIGHTS.features, examples)
    assert fitted["troops"] > 3 * WEIGHTS.features["troops"]
    assert 0 < fitted["fleets"] <= 0.005
    assert fitted["priests"] == pytest.approx(WEIGHTS.features["priests"], abs=1e-3)


def test_tuning_rewrites_the_weights_that_it_is_given(tmp_path):
    path = Path(shutil.copy(Path(evaluation.__file__).with_name("weights.json"), tmp_path))
    before = json.loads(path.read_bytes())
    script = tune_bots.__file__
    options = ["--rounds", "1", "--games", "2", "--jobs", "1", "--weights", path]
    subprocess.run([sys.executable, script, *options], check=True)
    after = json.loads(path.read_bytes())
    for part in ("features", "bids"):
        assert after[part].keys() == before[part].keys()
        assert after[part] != before[part]


def test_a_move_for_master_is_kept_only_if_it_is_clear_of_the_noise():
    noisy, steady, better = [0.5, -0.3] * 4, [0.01, 0.02] * 4, [0.03, 0.04] * 4
    assert tune_master.best_move([noisy]) is None
    assert tune_master.best_move([noisy, better, steady]) == 1


def test_an_auction_is_scored_by_what_master_makes_of_it():
    auction = next(tune_master.auctions("test"))
    unchanged, reckless = tune_master.gains(
        WEIGHTS, [{}, {"trust": 0.0, "looks_ahead": 0.0, "jump": 9.0}], auction
    )
    assert unchanged == 0
    assert reckless < 0
