from cyclades_server.storage import interrupted_address
from cyclades_server.storage.keys import Keys


def test_a_token_outlasts_a_restart_and_is_only_for_one_server(tmp_path):
    tokens = []
    for address in ("one:1", "two:1", "one:1"):
        keys = Keys(tmp_path, address)
        tokens.append(keys.token)
        keys.close()
    assert tokens[0] == tokens[2] != tokens[1]


def test_two_windows_are_two_people_and_each_finds_its_table_again(tmp_path):
    first, second = Keys(tmp_path, "one:1"), Keys(tmp_path, "one:1")
    assert first.token != second.token
    second.remember_table("abc")
    assert interrupted_address(tmp_path) is None
    first.close()
    second.close()
    assert interrupted_address(tmp_path) == "one:1"
    again = Keys(tmp_path, "one:1")
    assert (again.token, again.table) == (second.token, "abc")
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
        assert (len(keys.token), keys.pin) == (64, "ab")
        keys.close()
