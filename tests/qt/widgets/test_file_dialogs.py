"""The names that saved files get."""

import pytest
from PySide6.QtWidgets import QFileDialog

from cyclades_qt.widgets.file_dialogs import FileDialogs


def saves(person, folder):
    return FileDialogs(person.window, "Saves", (".cyclades", ".json"), folder / "last.cyclades")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Aegean", "Aegean.cyclades"),
        ("Aegean v1.2", "Aegean v1.2.cyclades"),
        ("Ann vs. Bo", "Ann vs. Bo.cyclades"),
        ("Aegean v1.2.cyclades", "Aegean v1.2.cyclades"),
        ("Aegean.JSON", "Aegean.JSON"),
    ],
)
def test_a_new_file_gets_a_suffix_that_open_shows(ann, tmp_path, typed, name):
    chosen = []
    saves(ann, tmp_path).choose_to_write("Save", "", chosen.append)
    ann.choose_file(tmp_path / typed)
    assert chosen == [tmp_path / name]


def test_the_name_that_is_offered_keeps_its_dots(ann, tmp_path):
    saves(ann, tmp_path).choose_to_write("Save", "../Aegean v1.2", print)
    (dialog,) = ann.window.findChildren(QFileDialog)
    assert dialog.selectedFiles() == [(tmp_path / "Aegean v1.2.cyclades").as_posix()]
    dialog.reject()
