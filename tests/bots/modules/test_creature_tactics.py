import pytest

from cyclades_server.bots import winning_lines
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import BuyCreature, PickIsland, Recruit
from tests.bots.support import capital, hint, turn_of
from tests.engine.modules.test_hades_creatures import beside_hades

RICH = city(Kea=isle(1, prosperity=4), Milos=1)
HOARD = beside_hades(necropolis="Milos", gold=(("Milos", 7),))


def offered(creature, own=None, **rest):
    own = own or city(Andros=1, Ios=1, gold=2)
    return build_game(own, RICH, track=[None, None, creature], **{"god": "zeus"} | HOARD | rest)


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize(
    ("creature", "island"), [("erinyes", "Kea"), ("empusa", "Milos"), ("cerberus", "Kea")]
)
def test_each_is_bought_and_used_where_it_pays_most(creature, island, level):
    assert turn_of(offered(creature), level)[:2] == [BuyCreature(creature), PickIsland(island)]


@pytest.mark.parametrize(
    ("creature", "reason", "values"),
    [
        ("erinyes", "income_rises", {"before": 2, "gold": 3}),
        ("empusa", "earns", {"gold": 5}),
        ("cerberus", "cerberus", {"gold": 6, "island": "Kea"}),
    ],
)
def test_a_hint_says_what_each_brings(creature, reason, values):
    given = hint(offered(creature))
    assert (given.reason, given.values) == (reason, values)


def test_empusa_pays_for_a_win():
    own = city(Andros=1, Ios=capital(), philosophers=2, gold=2)
    (line,) = winning_lines(offered("empusa", own).position, 0, "athena", 2)
    assert line.actions[:3] == (BuyCreature("empusa"), PickIsland("Milos"), Recruit("philosopher"))


def test_the_erinyes_have_a_reason_where_cerberus_hides_the_gain():
    game = offered("erinyes", figures={"cerberus": ("Kea", 0, 3)})
    game.apply(BuyCreature("erinyes"))
    game.apply(PickIsland("Kea"))
    given = hint(game)
    assert (given.reason, given.values) == ("prosperity_moved", {"island": given.action.island})
