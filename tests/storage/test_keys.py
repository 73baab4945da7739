import hmac
import shutil

from cyclades_server.client.keys import Keys, interrupted_address, token_for_address
from tests.released.support import FIRST


def test_a_token_outlasts_a_restart_and_is_only_for_one_server(tmp_path):
    tokens = []
    for address in ("one:1", "two:1", "one:1"):
        keys = Keys(tmp_path, address)
        tokens.append(token_for_address(keys.secret, address))
        keys.close()
    assert tokens[0] == tokens[2] != tokens[1]


def test_each_window_has_a_key_file_and_finds_its_table_again(tmp_path):
    first, second = Keys(tmp_path, "one:1"), Keys(tmp_path, "one:1")
    assert first.secret != second.secret
    second.remember_table("abc")
    assert interrupted_address(tmp_path) is None
    first.close()
    second.close()
    assert interrupted_address(tmp_path) == "one:1"
    again = Keys(tmp_path, "one:1")
    assert (again.secret, again.table) == (second.secret, "abc")
    again.give_up()
    assert interrupted_address(tmp_path) is None
    later = Keys(tmp_path, "one:1")
    later.remember_table(later.table)
    later.close()
    assert interrupted_address(tmp_path) == "one:1"


def test_spoilt_or_unwritable_keys_do_not_stop_a_client(tmp_path):
    (tmp_path / "keys").mkdir()
    (tmp_path / "keys" / "0.json").write_text("{")
    (tmp_path / "keys" / "pins.json").write_text("[]")
    (tmp_path / "a file").touch()
    for folder in (tmp_path, tmp_path / "a file"):
        keys = Keys(folder, "one:1")
        keys.remember_pin("ab")
        assert (len(keys.secret), keys.pin) == (64, "ab")
        keys.close()


def test_the_window_that_had_a_seat_lends_its_token_whichever_opened_first(tmp_path):
    windows = [Keys(tmp_path, "attic:7455") for _ in range(3)]
    for keys, table in zip(windows, ("a", "b", "c"), strict=True):
        keys.remember_table(table)
        keys.remember_seat(table, held=table != "a")
        keys.remember_table(None)
        keys.close()
    for wanted, window in (("", 1), ("b", 1), ("c", 2)):
        again = Keys(tmp_path, "attic:7455", wanted)
        assert again.secret == windows[window].secret
        again.close()


def test_a_key_file_of_version_2_is_read_for_good(tmp_path):
    (tmp_path / "keys").mkdir()
    shutil.copy(FIRST.parent / "formats" / "key-version-2.json", tmp_path / "keys" / "5.json")
    keys = Keys(tmp_path, "attic:7455")
    token = token_for_address(keys.secret, "attic:7455")
    assert token == hmac.new(b"5e" * 32, b"attic:7455", "sha256").hexdigest()
    keys.close()


def test_a_damaged_key_file_is_kept_and_one_saved_by_an_editor_is_read(tmp_path, caplog):
    first = Keys(tmp_path, "attic:7455")
    first.close()
    path = tmp_path / "keys" / "0.json"
    text = path.read_text()
    path.write_text(text, "utf-16")
    second = Keys(tmp_path, "attic:7455")
    second.close()
    assert second.secret == first.secret
    path.write_text(text[:-1])
    Keys(tmp_path, "attic:7455").close()
    assert path.with_name("0.json.bak").read_text() == text[:-1]
    assert "0.json is damaged" in caplog.text


def test_a_later_releases_key_file_is_left_to_it(tmp_path):
    (tmp_path / "keys").mkdir()
    path = tmp_path / "keys" / "0.json"
    path.write_text('{"version": 3, "secret": ["different"]}')
    keys = Keys(tmp_path, "attic:7455")
    keys.remember_table("abc")
    keys.close()
    assert path.read_text() == '{"version": 3, "secret": ["different"]}'
    assert interrupted_address(tmp_path) == "attic:7455"
