import errno
import json
import os
import pickle
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cyclades_server.client.data_folder import default_data_dir
from cyclades_server.engine import Game
from cyclades_server.engine.events import Gained, Paid
from cyclades_server.engine.history import Step
from cyclades_server.storage import Save, SaveError, read_save, write_save
from cyclades_server.storage.save_file import decode_save, encode_save
from tests.released.support import FIRST
from tests.storage.support import mid_auction, mid_battle, played, seeded, spoilt

SAVE = mid_auction()
TEXT = encode_save(SAVE).decode()


def play_out(game):
    chooser = random.Random(5)
    events = []
    while game.to_move is not None:
        events += game.apply(chooser.choice(game.legal_actions()))
    return events


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_saving_and_loading_at_every_decision_changes_nothing(players):
    game, chooser = Game.new(players, seed=players), random.Random(players)
    twin = game.copy()
    while game.to_move is not None:
        twin = decode_save(encode_save(Save.of(twin))).game()
        assert twin.legal_actions() == game.legal_actions()
        action = chooser.choice(game.legal_actions())
        assert twin.apply(action) == game.apply(action)
    assert twin.to_json() == game.to_json()


@pytest.mark.parametrize("save", [SAVE, mid_battle(), played()], ids=["auction", "battle", "over"])
def test_a_file_under_any_path_holds_the_whole_game(save, tmp_path):
    path = tmp_path / "Игры 遊戲" / "пятница 星期五.cyclades"
    path.parent.mkdir()
    write_save(path, save)
    assert read_save(str(path)) == save
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_version_1_saves_load_for_good(players):
    save = read_save(FIRST / "saves" / f"{players}-players.cyclades")
    assert (save.version, len(save.seats)) == (1, players)
    assert save.view_after(len(save.history)).position == save.position
    game = save.game()
    play_out(game)
    assert game.winners


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        *(TEXT.encode(it) for it in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
        json.dumps({**json.loads(TEXT), "note": "added later"}).encode(),
        f"\n\n{TEXT}\n\n".encode(),
        TEXT.replace("\n  ", "\n\xa0 ").encode(),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_file_that_went_through_an_editor_is_the_same_game(data):
    save = decode_save(data)
    assert save == SAVE
    assert list(save.position.islands) == list(SAVE.position.islands)
    assert play_out(save.game()) == play_out(SAVE.game())


def edited(change):
    document = json.loads(TEXT)
    change(document)
    return json.dumps(document).encode()


def nine_fleets(document):
    fleets = document["position"]["fleets"]
    space = next(iter(fleets))
    document["position"]["fleets"] = {space: {**fleets[space], "count": 9}}


def island_on(name):
    land = {"owner": 0, "troops": 1, "plots": []}
    return edited(lambda it: it["position"]["islands"].update({name: land}))


def unanswerable(document):
    document["position"]["stack"].append({"type": "Voyage", "seat": 0, "at": "B2", "steps": 1})


SEA = next(iter(SAVE.position.fleets))
BAD_FILES = [
    (b"", "empty", "empty"),
    (TEXT.encode()[:5000], "truncated", "stops short"),
    (TEXT.encode()[:12], "truncated", "stops short"),
    (TEXT.encode("utf-16")[:5001], "truncated", "stops short"),
    (b"\x89PNG\r\n\x1a\n\0\0\xff", "not_a_save", "not a Cyclades save"),
    (b'{"name": "left-pad", "version": "1.3.0"}', "not_a_save", "not a Cyclades save"),
    (b"[1, 2]", "not_a_save", "not a Cyclades save"),
    (TEXT.replace("志明", "").encode("cp1251"), "not_text", "UTF-8"),
    (b'{"format": "cyclades-save", "version": 7, "position": 1}', "newer", "version 7"),
    (edited(lambda it: it.update(version="1")), "malformed", "version"),
    (edited(lambda it: it.pop("gold")), "malformed", "gold"),
    (b'{"x":' + b"[" * 100_000, "malformed", "nested"),
    (TEXT.replace('"version": 2,', '"version": 1,,').encode(), "malformed", "line 3"),
    (edited(lambda it: it.update(saved="0001-01-01T00:00:00+05:00")), "malformed", "saved in"),
    (edited(nine_fleets), "impossible", "9 fleets"),
    (island_on(SEA), "impossible", "at sea"),
    (island_on("Atlantis"), "impossible", "Atlantis"),
    (edited(unanswerable), "impossible", "pending decision"),
    (edited(lambda it: it["seats"].pop()), "impossible", "3 seats"),
    (edited(lambda it: it["options"].update(open_gold=True)), "impossible", "options"),
    (edited(lambda it: it["history"].pop()), "bad_history", "another position"),
    (edited(lambda it: it["history"].reverse()), "bad_history", "step"),
    (edited(lambda it: it.update(gold=[99, 99, 99])), "bad_history", "gold"),
]


@pytest.mark.parametrize("data, code, cause", BAD_FILES, ids=[it[2] for it in BAD_FILES])
def test_a_bad_file_is_named_for_what_it_is_and_left_alone(data, code, cause, tmp_path):
    path = tmp_path / "bad.json"
    path.write_bytes(data)
    with pytest.raises(SaveError, match=cause) as caught:
        read_save(path)
    assert caught.value.code == code
    assert path.read_bytes() == data


def test_what_is_missing_huge_or_a_folder_is_not_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(33 * 2**20)
    for name, code in [("none", "not_found"), ("huge", "too_large"), ("", "unreadable")]:
        with pytest.raises(SaveError) as caught:
            read_save(tmp_path / name)
        assert caught.value.code == code


def loads_or_is_refused(data):
    try:
        save = decode_save(data)
    except SaveError as error:
        assert str(error)
        return
    assert decode_save(encode_save(save)) == save
    game = save.game()
    for _ in range(10):
        if game.to_move is not None:
            game.apply(game.legal_actions()[-1])


@settings(seeded, max_examples=300)
@given(spoilt(json.loads(TEXT), json.loads(encode_save(Save.of(mid_battle().game())))))
def test_spoilt_values_never_cause_a_traceback(document):
    loads_or_is_refused(json.dumps(document).encode())


@settings(seeded, max_examples=200)
@given(st.integers(0, len(TEXT)), st.integers(0, 50), st.binary(max_size=8))
def test_spoilt_bytes_never_cause_a_traceback(at, dropped, added):
    data = TEXT.encode()
    loads_or_is_refused(data[:at] + added + data[at + dropped :])


def test_a_save_cut_at_any_step_is_a_game_with_a_new_seed():
    save = mid_battle()
    for steps in range(0, len(save.history) + 1, 7):
        cut = decode_save(encode_save(save.cut(steps)))
        assert cut.history == save.history[: max(steps, 1)]
        assert cut.chance is None
        assert cut.game().chance.seed != cut.game().chance.seed


def test_a_history_may_begin_at_any_position():
    game = mid_battle().game()
    start = Save.of(game).start
    seat, action = game.to_move, game.legal_actions()[0]
    save = Save.of(game := game.copy(), start=start)
    step = Step(1, seat, action, game.apply(action))
    longer = decode_save(encode_save(Save.of(game, start=start, history=[step])))
    assert longer.cut(0).position == save.position != longer.position


class Crash(BaseException):
    """The process ends here, and nothing tidies up."""


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), Crash()])
def test_whichever_step_of_a_write_fails_a_save_is_there(failure, tmp_path, monkeypatch):
    path, new = tmp_path / "game.cyclades", played()
    failed_in = []
    for failing in range(100):
        write_save(path, SAVE)
        calls = []

        def faulty(name, real, calls=calls, failing=failing):
            def call(*arguments, **named):
                calls.append(name)
                if len(calls) - 1 == failing:
                    if name == "close":
                        real(*arguments)
                    raise failure
                if name == "write":
                    return real(arguments[0], arguments[1][:30_000])
                return real(*arguments, **named)

            return call

        with monkeypatch.context() as patch:
            patch.setattr("cyclades_server.storage.files.sync", lambda it: os.fsync(it))
            for name in ("open", "write", "fsync", "close", "replace"):
                patch.setattr(os, name, faulty(name, getattr(os, name)))
            try:
                write_save(path, new)
                expected = [new]
            except SaveError as error:
                assert error.code == "disk_full"
                expected = [SAVE]
            except Crash:
                expected = [SAVE, new]
        assert read_save(path) in expected
        if len(calls) <= failing:
            break
        failed_in.append(calls[failing])
    assert set(failed_in) == {"open", "write", "fsync", "close", "replace"}
    assert isinstance(failure, Crash) or list(tmp_path.iterdir()) == [path]


def test_a_write_that_cannot_be_made_says_why(tmp_path):
    write_save(tmp_path / "kept", SAVE)
    (tmp_path / "kept").chmod(0o444)
    for path, why in ((tmp_path / "kept", "read-only"), (tmp_path, "not an ordinary file")):
        with pytest.raises(SaveError, match=why):
            write_save(path, SAVE)
    with pytest.raises(SaveError, match="cannot be written"):
        write_save(tmp_path / "no" / "game.cyclades", SAVE)


def test_a_write_waits_for_a_reader_as_windows_makes_it(tmp_path, monkeypatch):
    replace, refusals = os.replace, [PermissionError(), PermissionError()]

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    monkeypatch.setattr("cyclades_server.storage.files._RETRIES", 20)
    write_save(tmp_path / "game", SAVE)
    assert read_save(tmp_path / "game") == SAVE


def test_the_data_folder_can_be_moved(monkeypatch, tmp_path):
    monkeypatch.setenv("CYCLADES_DATA_DIR", str(tmp_path))
    assert default_data_dir() == tmp_path


def test_the_light_parts_import_no_networking():
    code = "import sys, cyclades_server.storage, cyclades_server.protocol; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"twisted", "zeroconf", "PySide6"} & set(modules)


def test_a_history_that_passes_through_an_impossible_position_is_refused():
    save = played(3, until=lambda game: game.position.cycle == 3)
    save.history[5].events.append(Paid(0, 1000, "offering"))
    save.history[6].events.insert(0, Gained(0, 1000, "income"))
    with pytest.raises(SaveError, match="negative gold"):
        save.check()


def test_an_error_comes_back_whole_from_a_worker():
    error = pickle.loads(pickle.dumps(SaveError("newer", version=9)))
    assert (error.code, error.values) == ("newer", {"version": 9})
    assert "version 9" in str(error)
