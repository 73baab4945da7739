"""The modules in the set-up and the lobby."""

from PySide6.QtWidgets import QCheckBox, QLabel

from cyclades_qt.screens.lobby import LobbyScreen
from cyclades_qt.screens.table_list import TableListScreen
from cyclades_qt.setting_up.options_form import OptionsForm
from cyclades_server.engine import MODULES, Options
from cyclades_server.engine.decisions import ModuleChoice
from cyclades_server.engine.layouts import Island, Layout, Start
from tests.qt.screens.test_setup import started
from tests.qt.support import wait_for

CRAMPED = Layout(
    (3, 4, 3),
    (),
    (
        Island("Kea", ("A1",), 1, 1, 1),
        Island("Ios", ("C3",), 1, 1, 1),
        Island("Delos", ("A3",), 1, 1, 1),
    ),
    2,
    (Start(("Kea",), ("A2",)), Start(("Ios",), ("C2",))),
)


def tick(person, *boxes):
    for name in ("more_rules", *boxes, "done"):
        person.press(name)


def test_they_are_off_at_first_bring_their_creatures_and_are_remembered(ann):
    ann.press("new")
    ann.press("more_rules")
    empusa = ann.dialog().findChild(QCheckBox, "with_empusa")
    ann.press("module_hades_creatures")
    ann.press("with_cerberus")
    assert not empusa.isVisible()
    ann.press("module_hades")
    assert empusa.isVisible()
    ann.press("done")
    options = started(ann)
    assert (options.modules, options.without) == (("hades", "hades_creatures"), ("cerberus",))
    ann.menu("new")
    summary = ann.widget("rules_summary").text()
    assert summary.startswith("Hades · Underworld creatures") and summary.endswith("Cerberus")
    tick(ann, "module_hades", "module_hades_creatures")
    assert started(ann) == Options()


def test_a_board_that_is_too_small_for_one_says_so(qtbot):
    form = OptionsForm()
    qtbot.addWidget(form)
    form.show_options(Options(layout=CRAMPED), 2)
    form.show_rules(Options(modules=("placement", "hades")))
    form.show_players(2, ("sparta", "athens"))
    assert form.options() == Options(layout=CRAMPED, modules=("hades",))
    assert (
        form.findChild(QLabel, "rules_summary").text()
        == "Free placement: not on this board · Hades · A free site first"
    )
    assert not form.findChild(QCheckBox, "module_placement").isEnabled()


def test_a_late_answer_does_not_undo_the_owners_next_tick(ann, monkeypatch):
    ann.press("host")
    ann.type("port", "0")
    ann.press("start")
    ann.at(LobbyScreen)
    session, on_the_way = ann.navigator.router.session, []
    send = session.send
    monkeypatch.setattr(session, "send", on_the_way.append)
    for name in ("more_rules", "module_placement", "module_hades"):
        ann.press(name)
    send(on_the_way[0])
    wait_for(lambda: ann.picture.table.options.modules == ("placement",))
    ann.press("module_hades_creatures")
    assert set(on_the_way[-1].options.modules) == set(MODULES)


def test_a_guest_sees_them_chosen_and_places_over_the_network(people):
    host, guest = people(), people("Bo")
    host.press("host")
    host.choose("players", 2)
    host.type("port", "0")
    host.press("start")
    host.at(LobbyScreen)
    guest.navigator.show_join(host.navigator.router.session.addresses[0], at_once=True)
    wait_for(guest.at(TableListScreen).list.count)
    guest.press("join")
    guest.at(LobbyScreen)
    tick(host, *(f"module_{name}" for name in MODULES))
    wait_for(lambda: "Free placement · Hades · Under" in guest.widget("rules_summary").text())
    assert not guest.screen.findChild(QCheckBox, "module_hades").isEnabled()
    guest.press("ready")
    host.press("start")
    while True:
        person = wait_for(lambda: next((it for it in (host, guest) if it.asked()), None))
        placing = person is guest and isinstance(guest.position.decision, ModuleChoice)
        person.do(person.decide("random"))
        if placing:
            break
    wait_for(lambda: host.position.islands_of(guest.picture.seats[0]))
