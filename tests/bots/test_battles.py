"""A foreseen battle leaves what the real one leaves when it goes the same way."""

from collections import Counter

import pytest

from cyclades_server.bots.battles import clash_of, endings, fought
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import March
from tests.engine.support import held


@pytest.mark.parametrize("attackers", [1, 2, 4, 7])
@pytest.mark.parametrize("defenders", [1, 3, 6])
def test_its_endings_are_the_real_ones_and_the_typical_are_their_means(attackers, defenders):
    rival = city(Syros=isle(defenders, "fortress"), Mykonos=1)
    # Medusa lets nobody retreat, so one action fights the battle out.
    game = build_game(city(Andros=attackers, C3=1), rival, figures={"medusa": "Syros"})
    march, real = March("Andros", "Syros", attackers), Counter()
    for outcome in game.outcomes(march):
        real[held(outcome.game, "Syros")] += outcome.chance
    clash = clash_of(game.position, march)

    def foreseen(typical):
        ends = endings(clash, typical)
        return {held(fought(game, march, clash, left), "Syros"): chance for chance, left in ends}

    assert foreseen(False) == {end: float(chance) for end, chance in real.items()}
    for (side, left), chance in foreseen(True).items():
        won = {troops: share for (seat, troops), share in real.items() if seat == side}
        assert chance == float(sum(won.values()))
        assert abs(left - sum(troops * share for troops, share in won.items()) / chance) <= 0.5
