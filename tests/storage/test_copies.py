"""A guest's copies of other people's games."""

import shutil

from cyclades_server.storage import read_save
from cyclades_server.storage.copies import (
    Copy,
    Guest,
    delete_copy,
    goes_on_from,
    list_copies,
    write_copy,
)
from tests.released.support import FIRST
from tests.storage.support import mid_auction, played


def test_a_table_has_one_copy_which_is_an_ordinary_save_whatever_its_id(tmp_path):
    guest, save = Guest("attic:7455", "../../x", (1,)), mid_auction().without_seed()
    for steps in (5, len(save.history)):
        write_copy(tmp_path, Copy(guest, save.cut(steps)))
    (file,) = (it for it in tmp_path.rglob("*") if it.is_file())
    assert file.parent == tmp_path / "copies"
    assert list_copies(tmp_path) == [Copy(guest, read_save(file))]
    assert read_save(file).position == save.position
    delete_copy(tmp_path, guest.table)
    assert not file.exists()


def test_a_damaged_copy_is_left_out_and_left_alone(tmp_path):
    write_copy(tmp_path, Copy(Guest("attic", "a", (0,)), mid_auction()))
    (file,) = (tmp_path / "copies").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    write_copy(tmp_path, Copy(Guest("attic", "b", (4,)), mid_auction()))
    assert (list_copies(tmp_path), file.exists()) == ([], True)


def test_a_resumed_game_is_known_even_if_its_new_host_missed_the_last_step():
    save = mid_auction()
    assert goes_on_from(save, save.cut(9))
    assert goes_on_from(save.cut(len(save.history) - 1), save)
    assert not goes_on_from(save.cut(9), save)
    assert not goes_on_from(played(3, 2), save)


def test_the_frozen_copy_is_read(tmp_path):
    shutil.copytree(FIRST.parent / "formats" / "copies", tmp_path / "copies")
    (copy,) = list_copies(tmp_path)
    assert copy.guest == Guest("attic.example:7455", "6cb551d20625", (1,))
    assert (copy.save.name, len(copy.save.history)) == ("Friday", 4)
