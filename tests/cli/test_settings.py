import re

import pytest
from click import ClickException

from cyclades_server.cli.settings import Settings, load_settings
from cyclades_server.tables import Limits
from tests.net.support import ROOT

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
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(ClickException, match=re.escape(cause)):
        load_settings(tmp_path / "settings.toml")


def test_the_hosting_page_has_every_setting_and_its_example_loads(tmp_path):
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert all(f"`{it}`" in page for it in (*Settings.__struct_fields__, *Limits.__struct_fields__))
    (tmp_path / "example.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert load_settings(tmp_path / "example.toml").tls
