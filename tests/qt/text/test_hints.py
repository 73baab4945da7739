from cyclades_server.analysis.warnings import warning
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    BuyCreature,
    March,
    Offer,
    PickIsland,
    Recruit,
    TakeIncome,
)
from cyclades_server.presenter.story.cautions import caution
from cyclades_server.presenter.text.hints import sentence
from cyclades_server.protocol.messages import HintGiven
from tests.presenter.support import table

TROOP = Recruit("troop", "Andros")


def test_a_reason_that_lies_in_a_later_step_is_given_to_the_plan():
    position, landing = build_game().position, {"island": "Syros", "chance": 90}
    plan = (BuyCreature("fates"), TakeIncome(), TROOP, TROOP, March("Andros", "Syros", 3))
    assert sentence(HintGiven(0, plan[0], "landing", landing, plan), position, table(0)) == (
        "Call this creature: Fates. The plan is Fates → a troop ×2 → a march to Syros, because it "
        "leads to a landing on Syros that you win 90 times in 100."
    )
    alone = HintGiven(0, plan[-1], "landing", landing, plan[-1:])
    assert "plan" not in sentence(alone, position, table(0))


def test_a_hint_reminds_of_a_win_that_it_leaves_standing():
    rival = city(Andros=isle(1, metropolis=True), Ios=1, philosophers=3)
    position = build_game(city(), rival, god=None, gods=["athena", "ares", "zeus"]).position
    found = [warning(position, 1, "athena")]
    told = caution(HintGiven(0, Offer("apollo"), "apollo_first", {}), position, table(0), found)
    assert told == "Bear in mind: Athens wins with Athena. How: a fourth philosopher."
    assert not caution(HintGiven(0, Offer("athena", 3), "priests", {}), position, table(0), found)


def test_a_site_that_no_march_reaches_is_not_called_safe_from_the_pegasus():
    game = build_game(
        city(Kea=1, Ios=1, philosophers=3), city(Milos=4), god="athena", track=["pegasus"]
    )
    told = caution(HintGiven(0, PickIsland("Kea"), "safe_site", {}), game.position, table(0), [])
    assert told.startswith("With the Pegasus, Athens can land 4 troops from Milos.")
