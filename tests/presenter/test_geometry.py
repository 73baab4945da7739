from itertools import combinations

import pytest

from cyclades_server.presenter.geometry.slots import slots_of


def overlap(a, b):
    apart = a.centre - b.centre
    return 2 * abs(apart.real) < a.width + b.width and 2 * abs(apart.imag) < a.height + b.height


@pytest.mark.parametrize("cells", [1, 2, 3, 4, 9])
def test_any_number_of_plots_lie_apart_on_the_island_and_the_site_frames_its_own(cells):
    centres = [complex(104 * at, 0) for at in range(cells)]
    for plots, site in ((it, site) for it in range(1, 9) for site in range(1, it + 1)):
        slots = slots_of(centres, plots, site)
        squares = [slots.plot(index, 0) for index in range(plots)]
        assert len(slots.plots) == plots and min(slots.scales) > 0.35
        assert not any(overlap(a, b) for a, b in combinations(squares, 2))
        assert [overlap(slots.site, it) for it in squares] == [at < site for at in range(plots)]
        for plot in slots.plots:
            assert min(abs(plot.real - at.real) for at in centres) + abs(plot.imag) < 80
