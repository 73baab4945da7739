from cyclades_qt.game_view.planned_turn import PlanArrow, PlanStep
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    Done,
    March,
    PickBuilding,
    PickIsland,
    Recruit,
    Sail,
)
from cyclades_server.presenter.story.plan_steps import steps
from tests.qt.support import wait_for


def test_a_plan_is_told_in_steps_that_a_player_would_count():
    plan = [
        *[Recruit("fleet", "B3")] * 2,
        *[Sail("B3", "C3", 2), Sail("C3", "D3", 1), Done()],
        *[BuyCreature("pegasus"), March("Andros", "Milos", 3)],
        *[Build("Milos"), PickBuilding("Andros", 3), PickIsland("Ios")],
    ]
    assert steps(plan, "poseidon") == [
        ("B3", "fleet_mark"),
        ("D3", "fleet_mark"),
        ("Milos", "pegasus"),
        ("Milos", "port"),
        ("Ios", "metropolis_mark"),
    ]


def test_a_hint_shows_its_turn_on_the_board_until_the_next_move(ann):
    me = city(Andros=3, Ios=isle(1, metropolis=True), C3=1, gold=6)
    ann.sit_down(build_game(me, city(Syros=isle(2, metropolis=True), Milos=1)))
    scene = ann.game_view.board.board
    ann.pick(("tool", "hint"))
    shown = wait_for(lambda: list(scene.looks("plan").values()), 90)
    assert PlanArrow(*map(scene.geometry.anchor, ("Andros", "Syros"))) in shown
    assert PlanStep(1, "troop_mark") in shown
    ann.do(Recruit("troop", "Andros"))
    wait_for(lambda: not scene.looks("plan"))
