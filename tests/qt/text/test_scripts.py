"""A name in a right-to-left script turns nothing around it."""

import pytest
from PySide6.QtGui import QTextLayout

from cyclades_qt.widgets import forms
from cyclades_qt.widgets.chat import ChatBox
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.players import PlayerInfo
from cyclades_server.protocol import NAME_LENGTH
from cyclades_server.protocol.messages import Notice, Refused, Said

NAMES = ["דוד", "علي"]


def left_to_right(text, *parts):
    """Whether Qt draws these parts of the text in this order."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(5000)
    layout.endLayout()
    places = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize("name", NAMES)
def test_chat_notices_and_titles_keep_their_order(qapp, name):
    assert not left_to_right(f"{name}: 3 gold for Ares!", name, "gold")
    chat = ChatBox()
    chat.show_chat([Said(name, "30 gold for Ares!!")], ())
    chat.show()
    line = chat.log.toPlainText()
    places = []
    for part in (name, "30", "gold", "!!"):
        cursor = chat.log.textCursor()
        cursor.setPosition(line.index(part) + 1)
        places.append(chat.log.cursorRect(cursor).x())
    assert places == sorted(places)
    given = server.notice(Notice("seat_given", {"name": name, "previous": "Bo"}))
    assert left_to_right(given, name, "given", "Bo")
    player = PlayerInfo("argos", name)
    assert left_to_right(f"{player.player} 12 gold", "Argos", name, "12", "gold")


def test_a_name_may_have_as_many_emoji_as_letters_and_none_is_cut_in_half(qapp):
    entry = forms.entry("name", "Name")
    entry.insert("a" + "🦉" * 50)
    assert forms.typed(entry) == "a" + "🦉" * (NAME_LENGTH - 1)


def test_a_line_of_chat_that_is_refused_comes_back(qapp):
    chat, sent = ChatBox(), []
    chat.said.connect(sent.append)
    chat.entry.setText("a long \u202athought")
    chat.entry.returnPressed.emit()
    assert ([it.text for it in sent], chat.entry.text()) == (["a long thought"], "")
    chat.hear(Refused("Say", "not_connected"))
    assert chat.entry.text() == "a long thought"
