from datetime import datetime, timedelta

import pytest

from cyclades_qt.widgets.chat import ChatBox
from cyclades_server.presenter.text import times
from cyclades_server.presenter.text.times import DAY, HOUR
from cyclades_server.protocol.messages import Said


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0, "0 seconds"),
        (90, "1 minute 30 seconds"),
        (4 * HOUR, "4 hours"),
        (DAY + 59, "1 day"),
        (2 * DAY + 3 * HOUR + 600, "2 days 3 hours"),
    ],
)
def test_a_span_has_its_two_largest_units(seconds, words):
    assert times.span(seconds) == words


def test_a_weekday_is_named_only_within_the_coming_week():
    days = [times.day(datetime.now() + timedelta(days=it)) for it in (-2, -1, 0, 1, 6, 7)]
    assert days[1:4] == ["yesterday", "today", "tomorrow"]
    assert [it.isalpha() for it in days] == [False, True, True, True, True, False]


def test_kept_chat_shows_the_time_after_each_silence(qtbot):
    noon, chat = datetime.now().astimezone().replace(hour=12, minute=0), ChatBox()
    qtbot.addWidget(chat)
    moments = [noon - timedelta(days=1), noon, noon + timedelta(minutes=2)]
    chat.show_chat([Said("Ann", "hi", at=it) for it in moments], ())
    lines = [it.text.split(",")[0] for it in chat.log.lines]
    assert lines == ["Yesterday", "Ann: hi", "Today", "Ann: hi", "Ann: hi"]
