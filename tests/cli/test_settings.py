import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click import ClickException
from click.testing import CliRunner

from cyclades_server.cli import folder as server_folder
from cyclades_server.cli import main
from cyclades_server.cli.settings import ServerSettings, doubts, web_origin
from cyclades_server.cli.settings_file import load_settings
from cyclades_server.tables import Limits
from cyclades_server.tables.clients.passwords import hash_password
from tests.net.support import COMMAND, ROOT
from tests.released.support import FIRST

HASH = hash_password("sesame", "5a" * 16)
WEB = "web_port = 8080\n"
TEXT = 'name = "Чердак 閣樓"\nport = 9000\ndata_dir = "игры"\n\n[limits]\ntables = 7\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_from_any_editor_gives_the_same_settings(tmp_path, encoding, newline):
    path = tmp_path / "настройки 設定.toml"
    path.write_text(TEXT, encoding, newline=newline)
    settings = load_settings(path, port=None)
    assert (settings.name, settings.port, settings.limits.tables) == ("Чердак 閣樓", 9000, 7)
    assert settings.folder == tmp_path / "игры"
    assert load_settings(path, port=1).port == 1


@pytest.mark.parametrize(
    "text, cause",
    [
        ("prot = 1", "unknown setting 'prot'; did you mean 'port'?"),
        ("data-dir = 'x'", "did you mean 'data_dir'?"),
        ("[limits]\ntabels = 1", "'limits.tabels'; did you mean 'limits.tables'?"),
        ("[limits]\nport = 1", "move it above [limits]"),
        ("port = 70000", "`port`"),
        ("[limits]\ntables = 0", "`limits.tables`"),
        ("password = 1234", "`password`"),
        ('data_dir = "C:\\Users"', "single quotes"),
        ("port 1", "line 1"),
        (f"password = '{HASH[:-1]}'", "`password` looks like a hash that is not whole"),
        (f"password = '{HASH[1:]}'", "`password` looks like a hash"),
        (f"password = '{HASH[:39]}'", "`password` looks like a hash"),
        (f"password = '{hash_password('')}'", "`password` is the hash of an empty password"),
        ('data_dir = "D:\\tables"', "`data_dir` holds the control character"),
        ("bind = '0.0.0.0:7455'", "`bind` is an address alone"),
        ("[limits]\nrequests_per_second = 2", "`limits.requests_per_second` under 3"),
        ("[limits]\nline_bytes = 4", "`limits.line_bytes` under"),
        ("port = 1\ntls=True", "line 2, column 5), at `tls`"),
        ("[limits]\nsilence_seconds = 0.001", "`limits.silence_seconds` under 0.1"),
        ("idle_seconds = nan", "`idle_seconds`"),
        ("web-port = 80", "did you mean 'web_port'?"),
        ("web_port = '8080'", "`web_port`"),
        ("web_port = false", "`web_port`"),
        ("web_port = 7455", "`web_port` must differ from `port`"),
        ("web_address = 'http://attic'", "need a `web_port`"),
        (f"{WEB}web_address = 'attic.example'", "`web_address` is like https://"),
        (f"{WEB}web_address = 'http://attic.example/cyclades'", "has no path"),
        (f"{WEB}web_address = 'http://attic.example:99999'", "`web_address` is like"),
        (f"{WEB}web_address = 'http://attic..example'", "`web_address` is like"),
        (f"{WEB}web_address = 'https://attic'", "needs a `certificate` or a `web_proxy`"),
        (f"{WEB}web_address = 'http://attic'\ncertificate = 'a.pem'", "must begin with https"),
        (f"{WEB}web_proxy = '127.0.0.1'", "`web_proxy` needs the `web_address`"),
        *(
            (f"{WEB}web_address = 'https://attic'\nweb_proxy = '{it}'", "IP address alone")
            for it in ("localhost", "127.0.0.1:443", "10.0.0.0/8", "0.0.0.0", "nginx")
        ),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(ClickException, match=re.escape(cause)):
        load_settings(tmp_path / "settings.toml")


@pytest.mark.parametrize(
    "typed, origin",
    [
        (" HTTPS://Attic.Example/ ", "https://attic.example"),
        ("https://attic.example:443", "https://attic.example"),
        ("https://attic.example:8443/", "https://attic.example:8443"),
        ("http://attic.example:443", "http://attic.example:443"),
        ("http://[FD00:0::1]:80", "http://[fd00::1]"),
        ("https://чердак.example", "https://xn--80ahcw1a4b.example"),
    ],
)
def test_a_web_address_is_read_as_a_browser_would_send_it(typed, origin):
    assert web_origin(typed) == origin


def test_the_hosting_page_has_every_setting_and_its_example_loads(tmp_path):
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert all(
        f"`{it}`" in page for it in (*ServerSettings.__struct_fields__, *Limits.__struct_fields__)
    )
    (tmp_path / "example.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert load_settings(tmp_path / "example.toml").address == "attic.example.org"


@pytest.mark.parametrize(
    "pasted", [f"{HASH} ", f"\t{HASH}", HASH.upper(), f"{HASH[:50]} {HASH[50:]}"]
)
def test_a_hash_is_the_same_hash_however_it_was_pasted(tmp_path, pasted):
    (tmp_path / "settings.toml").write_text(f"password = '{pasted}'\nlog_level = 'DEBUG'")
    settings = load_settings(tmp_path / "settings.toml")
    assert (settings.password, settings.log_level) == (HASH, "debug")
    assert load_settings(None, password=pasted).password == HASH


@pytest.mark.parametrize("password", ["scrypt", "pa$$word", "$5 a game", "deadbeef" * 4])
def test_an_ordinary_password_is_not_taken_for_a_hash(password):
    assert load_settings(None, password=password).password == password


def test_a_file_in_a_windows_code_page_is_refused_at_its_line(tmp_path):
    (tmp_path / "settings.toml").write_text('port = 1\nname = "Zoë"\n', "cp1252")
    with pytest.raises(ClickException, match="line 2, and save it as UTF-8"):
        load_settings(tmp_path / "settings.toml")


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        (ServerSettings(password="sesame "), "password"),
        (ServerSettings(password=HASH[-64:]), "password"),
        (ServerSettings(data_dir="/etc/ /var/x"), "data_dir"),
        (ServerSettings(name="\u200b"), "name"),
        (ServerSettings(data_dir="$HOME/tables"), "data_dir"),
        (ServerSettings(abandoned_days=0), "abandoned_days"),
        (ServerSettings(limits=Limits(silence_seconds=2)), "limits.silence_seconds"),
        (ServerSettings(limits=Limits(hello_seconds=0.5)), "limits.hello_seconds"),
        (ServerSettings(limits=Limits(connections=1)), "limits.connections"),
    ],
)
def test_what_works_but_cannot_be_meant_is_warned_of(settings, key):
    assert [doubt.split("`")[1] for doubt in doubts(settings)] == [key]
    assert not list(doubts(ServerSettings()))


def test_no_hash_is_made_of_an_empty_password():
    result = CliRunner().invoke(main, ["hash-password", "--password", ""])
    assert (result.exit_code, "scrypt" in result.output) == (1, False)


def test_the_systemd_unit_and_the_tables_command_mean_one_folder(tmp_path, monkeypatch):
    unit = (ROOT / "server" / "cyclades-server.service").read_text()
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    config, folder = re.search(r"--config (\S+) --data-dir (\S+)", unit).groups()
    assert (Path(config), Path(folder)) == (
        server_folder.SERVICE_CONFIG,
        server_folder.SERVICE_FOLDER,
    )
    assert f'data_dir = "{folder}"' in page

    monkeypatch.setattr(server_folder, "SERVICE_CONFIG", tmp_path / "cyclades.toml")
    monkeypatch.setattr(
        server_folder, "SERVICE_FOLDER", shutil.copytree(FIRST / "server", tmp_path / "lib")
    )
    server_folder.SERVICE_CONFIG.write_text("tls = true")
    result = CliRunner().invoke(
        main, ["tables", "list", "--config", str(server_folder.SERVICE_CONFIG)]
    )
    assert "Bo, Zoë" in result.output


@pytest.mark.skipif(
    sys.platform != "linux", reason="root is stripped of its rights as Linux does it"
)
@pytest.mark.parametrize("closed", [".", "tables"])
@pytest.mark.parametrize("command", [["list"], ["remove", "x"], ["export", "x", "x.cyclades"]])
def test_a_user_without_rights_is_told_so(tmp_path, command, closed):
    folder = shutil.copytree(FIRST / "server", tmp_path / "lib")
    (folder / closed).chmod(0)
    as_a_user = ["setpriv", "--bounding-set=-all"] * (os.geteuid() == 0)
    result = subprocess.run(
        [*as_a_user, *COMMAND, "tables", *command, "--data-dir", folder],
        capture_output=True,
        encoding="utf-8",
    )
    (folder / closed).chmod(0o700)
    assert result.returncode == 1
    assert result.stderr.endswith("Permission denied; run this as the user who owns it\n")
