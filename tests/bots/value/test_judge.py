import io
import subprocess
import sys

import numpy as np
import pytest

from cyclades_server.bots.value import judge
from cyclades_server.bots.value.network import read_network, shipped_network
from cyclades_server.engine import build_game, city
from tests.bots.support import capital, real_games


def chances(*games):
    return judge.of_games(shipped_network(), games)


def test_a_value_is_the_same_in_any_batch():
    games = [game for game in real_games() if len(game.gold) == 4]
    assert len(games) > 64
    assert chances(*games) == [chances(game)[0] for game in games]


def test_it_knows_who_moves_next():
    near = (
        city(Andros=capital(3), Ios=3, philosophers=3),
        city(Syros=capital(3), Milos=3, philosophers=3),
    )
    for seat in (0, 1):
        game = build_game(*near, seat=2, then=[(seat, "athena"), (1 - seat, "apollo")])
        assert chances(game)[0][seat] > 0.9


def test_a_game_that_only_apollo_delays_is_decided_with_his_gift():
    leaders = (
        city(Andros=capital(), Ios=capital(), gold=5),
        city(Syros=capital(), Milos=capital(), gold=5),
    )
    level, gifted = (chances(build_game(*leaders, then=then))[0] for then in ([], [(1, "apollo")]))
    assert level == pytest.approx([0.5, 0.5, 0, 0], abs=0.002)
    assert gifted == pytest.approx([0, 1, 0, 0], abs=0.002)


def test_a_seat_that_is_out_has_no_chance():
    assert chances(build_game(city(), city(out=True)))[0][1] < 1e-9


def test_weights_for_other_inputs_are_refused():
    file = io.BytesIO()
    np.savez(file, names=["gold"], **shipped_network()._asdict())
    with pytest.raises(ValueError, match="trained on other inputs"):
        read_network(io.BytesIO(file.getvalue()))


def test_a_servers_own_process_does_not_load_numpy():
    modules = "cli.serve", "net.server", "web.site", "tables.game.bot_jobs"
    imports = ", ".join(f"cyclades_server.{name}" for name in modules)
    subprocess.run(
        [sys.executable, "-c", f"import sys, {imports}; sys.exit('numpy' in sys.modules)"],
        check=True,
    )
