from PySide6.QtCore import QObject

from cyclades_qt.editor.document import Document
from cyclades_server.engine.layouts import LAYOUTS
from cyclades_server.storage.board_file import write_board
from tests.tables.hall.support import held


def test_a_draft_that_is_held_waits_for_the_next_window(qapp, tmp_path):
    parent, draft = QObject(), tmp_path / "board-draft-1.json"
    write_board(draft, LAYOUTS[2])
    with held(draft):
        document = Document(tmp_path, parent)
    document.keep_draft()
    assert Document(tmp_path, parent).layout == LAYOUTS[2]
