"""A guest's copies of other people's games."""

import shutil

import pytest

from cyclades_qt.profile.copies import (
    Copy,
    CopyFile,
    Guest,
    delete_copy,
    goes_on_from,
    list_copies,
    write_copy,
)
from cyclades_server.protocol.requests import Undo
from cyclades_server.storage import read_save
from tests.released.support import FIRST
from tests.storage.support import mid_auction, played
from tests.tables.hall.support import under_way
from tests.tables.support import World, mover, play


def test_a_table_has_one_copy_which_is_an_ordinary_save_whatever_its_id(tmp_path):
    guest, save = Guest("attic:7455", "../../x", (1,)), mid_auction().without_seed()
    for steps in (5, len(save.history)):
        write_copy(tmp_path, Copy(guest, save.cut(steps)))
    (file,) = (it for it in tmp_path.rglob("*") if it.is_file())
    assert file.parent == tmp_path / "copies"
    (copy,) = list_copies(tmp_path)
    assert copy == Copy(guest, read_save(file).under(save.terms, copy.save.hidden))
    assert 1 not in copy.save.hidden and 0 in copy.save.hidden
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


def follow(file, client):
    guest = Guest("attic:7455", client.table.id, tuple(client.seats))
    return file.replace(Copy(guest, client.save()), client.seq)


@pytest.mark.parametrize("played_on", [0, 30])
def test_a_copy_that_is_ahead_of_a_restored_server_is_set_aside_once(tmp_path, played_on):
    world = World(tmp_path / "server")
    ann, bob = under_way(world, "Ann", "Bob", steps=20)
    shutil.copytree(tmp_path / "server", tmp_path / "backup")
    play(ann, bob, until=lambda: len(ann.history) == 40)
    assert follow(CopyFile(tmp_path, ann.table.id), ann) == 0
    newer = ann.history

    restored = World(tmp_path / "backup")
    ann, bob = ann.again(restored), bob.again(restored)
    play(ann, bob, until=lambda: len(ann.history) == 20 + played_on, seed=5)
    file = CopyFile(tmp_path, ann.table.id)
    assert (follow(file, ann) > 15, follow(file, ann)) == (True, 0)
    kept = {copy.guest.ahead: copy.save.history for copy in list_copies(tmp_path)}
    assert kept == {True: newer, False: ann.history}


def test_an_undo_is_not_taken_for_a_server_that_went_back(tmp_path):
    ann, bob = under_way(World(tmp_path / "server"), "Ann", "Bob")
    play(ann, bob, until=lambda: mover(ann, bob).can_undo)
    file, client = CopyFile(tmp_path, ann.table.id), mover(ann, bob)
    follow(file, ann)
    client.do(Undo(client.seq))
    assert (follow(file, ann), len(list_copies(tmp_path))) == (0, 1)
