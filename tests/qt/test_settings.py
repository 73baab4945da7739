"""settings.ini gives the same as a clean one however it was saved, or says what is wrong."""

import pytest
from PySide6.QtCore import QByteArray

from cyclades_qt.profile.settings import Settings
from tests.released.support import FIRST
from tests.tables.hall.support import held

CLEAN = "[General]\nanimation=fast\nchime=off\nlanguage=zh_TW\nname=Zoë\nport=7456\n"


def read(folder):
    settings = Settings(folder)
    texts = [settings.text(key) for key in ("name", "language", "port")]
    return [*texts, settings.speed("animation"), settings.chime], settings.problems


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(it) for it in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *(CLEAN.replace("\n", it).encode() for it in ("\r\n", "\r", "  \n\n  ")),
        CLEAN.replace("=", " = ").encode(),
        CLEAN.replace("=", ": ").encode(),
        CLEAN.replace("[General]", "# Mine\n[Settings]").encode(),
        "Animation=Fast # not slow\nCHIME='Off'\nlanguage=zh-tw\nname=\"Zoë\"\nport=07456".encode(),
        CLEAN.replace("=off", "=false").encode(),
    ],
    ids=range(13),
)
def test_any_editors_file_reads_as_the_clean_one_also_after_a_change(tmp_path, data):
    (tmp_path / "settings.ini").write_bytes(data)
    assert read(tmp_path) == (["Zoë", "zh_TW", "7456", "fast", False], [])
    Settings(tmp_path).put("bots", "slow")
    assert read(tmp_path) == (["Zoë", "zh_TW", "7456", "fast", False], [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("language=en\nname=Zoë", "cp1252"),
        ("language=ru\nname=Зоя", "cp1251"),
        ("language=zh_TW\nname=志明", "cp950"),
    ],
)
def test_a_windows_code_page_is_read_by_the_language_reported_and_kept(tmp_path, text, encoding):
    (tmp_path / "settings.ini").write_text(text, encoding)
    settings, name = Settings(tmp_path), text.rpartition("=")[2]
    assert (settings.text("name"), settings.problems) == (name, [("encoding", "name", name)])
    assert (tmp_path / "settings.ini.bak").read_text(encoding) == text


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("animation=quick", ("value", "animation")),
        ("chime=maybe", ("value", "chime")),
        ("port=70000", ("value", "port")),
        ("language=de", ("value", "language")),
        ("seats=mine", ("value", "seats")),
        ("name=\u200b", ("value", "name")),
        ("animaton=fast", ("unknown", "animaton")),
        ("bots=fast\nbots=slow", ("twice", "bots")),
        ("fast", ("line", "1")),
    ],
)
def test_what_cannot_be_meant_is_reported_by_its_key(tmp_path, line, problem):
    (tmp_path / "settings.ini").write_text(line, "utf-8")
    assert [it[:2] for it in Settings(tmp_path).problems] == [problem]


def test_the_windows_own_file_is_left_as_it_is(tmp_path):
    values = {"name": "@Smith, Ann; #1", "recent": "C:\\games\\a=b: c.cyclades\n/x", "language": ""}
    settings = Settings(tmp_path)
    for key, value in values.items():
        settings.put(key, value)
    settings.put("docks", QByteArray(bytes(range(256))))
    again = Settings(tmp_path)
    assert ({key: again.text(key) for key in values}, again.problems) == (values, [])
    assert [path.name for path in tmp_path.iterdir()] == ["settings.ini"]


def test_the_window_says_what_is_wrong(people, tmp_path):
    folder = tmp_path / b"Ann".hex()
    folder.mkdir()
    (folder / "settings.ini").write_text("[General]\nprot=1\n")
    assert "prot: there is no such setting. Did you mean port?" in people().dialog().text()


@pytest.mark.parametrize(
    "content",
    [b"\xff\xfe\x00junk[", b"[General]\nanimation=7\ndocks=x\nseats=dragon\ngeometry=1,2\n"],
)
def test_nonsense_in_the_settings_gives_the_defaults(tmp_path, content):
    (tmp_path / "settings.ini").write_bytes(content)
    settings = Settings(tmp_path)
    assert (settings.pace, settings.recent, settings.state("docks")) == (1.0, [], QByteArray())


@pytest.mark.parametrize(
    "name", ["Ann\\Bo", 'Ann "Ace" Lee', 'Ann "Ace", Lee', "Ann; the Bold", "Ann\\", "Ann #1"]
)
@pytest.mark.parametrize("comment", ["", "  # checked"])
def test_a_name_is_read_as_it_was_typed(tmp_path, name, comment):
    path = "C:\\Users\\ann\\new.cyclades"
    (tmp_path / "settings.ini").write_text(f"name={name}{comment}\nbots=fast\nrecent={path}\n")
    settings = Settings(tmp_path)
    assert [settings.text(key) for key in ("name", "bots", "recent")] == [name, "fast", path]


@pytest.mark.parametrize(
    ("typed", "edited"), [("", ""), ("offerings sea", "offerings, sea"), ('"', "")]
)
def test_sound_size_names_and_chapters_are_read(tmp_path, typed, edited):
    sample = FIRST.parent / "formats" / "settings-with-sound-and-chapters.ini"
    text = sample.read_text(encoding="utf-8").replace(typed, edited)
    (tmp_path / "settings.ini").write_text(text, encoding="utf-8")
    settings = Settings(tmp_path)
    assert (settings.volume("effects"), settings.volume("background"), settings.muted) == (
        40,
        0,
        True,
    )
    assert (settings.text("scale"), settings.text("high_contrast")) == ("125", "on")
    assert settings.text("people").split("\n") == ["Zoë", "", "Олег, младший"]
    assert (settings.finished_chapters, settings.problems) == (["offerings", "sea"], [])


def test_a_file_that_was_held_at_the_start_is_not_written_over(tmp_path):
    path = tmp_path / "settings.ini"
    path.write_text(CLEAN + "chapters=offering\n", "utf-16")
    before = path.read_bytes()
    with held(path):
        settings = Settings(tmp_path)
    settings.finish_chapter("war")
    assert [problem.code for problem in settings.problems] == ["unreadable"]
    assert (settings.finished_chapters, path.read_bytes()) == (["war"], before)
