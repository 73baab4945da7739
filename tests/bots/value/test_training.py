import subprocess
import sys

import numpy as np
import pytest

from cyclades_server.bots.value.inputs import NAMES
from cyclades_server.bots.value.network import Network, read_network
from scripts import train_value
from scripts.train_value import LAMBDA, Episode, Learner, gradient, returns


def some_inputs(rows, players=3):
    found = np.random.default_rng(1).random((rows, players, len(NAMES)))
    found[..., NAMES.index("out")] = 0
    return found


def test_the_gradient_is_the_slope_of_the_loss():
    rng = np.random.default_rng(2)
    network = Network(*[rng.normal(0, 0.1, part.shape) for part in Learner().network])
    batch, targets = some_inputs(5), rng.dirichlet([1] * 3, 5)

    def loss(at, change):
        changed = Network(*[part + change if n == at else part for n, part in enumerate(network)])
        return -(targets * np.log(changed.layers(batch).chances)).sum()

    for at, slope in enumerate(gradient(network, batch, targets)):
        step = rng.normal(0, 1e-7, slope.shape)
        assert (loss(at, step) - loss(at, -step)) / 2 == pytest.approx((slope * step).sum(), 1e-3)


def test_a_return_reaches_back_from_the_result_but_not_past_an_exploring_choice():
    network, game = (
        Learner().network,
        Episode(some_inputs(4), [False, True, False, False], [0, 1, 0]),
    )
    own = network.layers(game.inputs.astype(np.float32)).chances
    last, before, strayed, first = returns(network, game)
    assert (last.tolist(), strayed, first.tolist()) == ([0, 1, 0], None, own[1].tolist())
    assert before == pytest.approx((1 - LAMBDA) * own[3] + LAMBDA * last)


def test_a_run_that_is_stopped_and_resumed_writes_the_weights_of_one_that_is_not(tmp_path):
    def trained(folder, rounds):
        options = [
            "--rounds",
            str(rounds),
            "--games",
            "2",
            "--boards",
            "0",
            "--out",
            tmp_path / "w.npz",
        ]
        subprocess.run(
            [sys.executable, train_value.__file__, tmp_path / folder, *options], check=True
        )
        with (tmp_path / "w.npz").open("rb") as file:
            return [part.tolist() for part in read_network(file)]

    assert trained("stopped", 1) != trained("stopped", 2) == trained("whole", 2)
