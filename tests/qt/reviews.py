"""A person at a review, and the gallery's scenes of one."""

from cyclades_qt.screens.replay import ReplayScreen
from cyclades_server.analysis.review import Mistake
from tests.qt.support import wait_for


def findings(person):
    return wait_for(lambda: person.screen.review.findings, 300)


def review_scenes(person, save, seats=(0,)):
    person.navigator.replay(save)
    person.at(ReplayScreen)
    person.press("review_button")
    if person.screen.review.findings is None:
        yield "review-working", person
    found = findings(person)
    yield "review", person
    for seat in seats:
        person.choose("city", seat)
        for area, mark in found.graph.marks():
            if isinstance(mark, Mistake):
                person.click(found.graph, area.center().toPoint())
                yield f"review-step-{mark.step}", person
    for tab, name in ((1, "turning-points"), (2, "luck")):
        person.click(found.tabs, found.tabs.tabRect(tab).center())
        yield f"review-{name}", person
