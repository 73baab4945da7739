"""settings.ini gives the same as a clean one however it was saved, or says what is wrong."""

from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray

from cyclades_qt.profile.settings import DECLARED, Settings
from cyclades_server.client.persons import sign_in
from tests.released.support import FIRST
from tests.tables.hall.support import held

CLEAN = "[General]\nanimation=fast\nchime=off\nlanguage=zh_TW\nname=Zoë\nport=7456\n"


def read(folder):
    settings = Settings(folder)
    keys = ("name", "language", "port", "animation", "chime")
    return [getattr(settings, key) for key in keys], settings.problems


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
    assert read(tmp_path) == (["Zoë", "zh_TW", 7456, "fast", False], [])
    Settings(tmp_path).put("bots", "slow")
    assert read(tmp_path) == (["Zoë", "zh_TW", 7456, "fast", False], [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("language=en\nname=Zoë", "cp1252"),
        ("language=ru\nname=Зоя", "cp1251"),
        ("language=zh_TW\nname=志明", "cp950"),
    ],
)
@pytest.mark.parametrize("own", [False, True])
def test_a_code_page_is_reported_by_its_line_and_the_file_left_alone(tmp_path, text, encoding, own):
    folder = sign_in(tmp_path) if own else tmp_path
    Settings(tmp_path).become(folder)
    path = folder / "settings.ini"
    path.write_text(text, encoding)
    settings = Settings(tmp_path)
    assert settings.name == ""
    assert [(it.code, it.key, it.path) for it in settings.problems] == [("encoding", "2", path)]
    settings.name = "Ann"
    assert (settings.name, path.read_text(encoding)) == ("Ann", text)


def test_a_further_persons_file_may_be_in_utf_16_too(tmp_path):
    Settings(tmp_path).become(folder := sign_in(tmp_path))
    (folder / "settings.ini").write_text("Name = Zoë", "utf-16")
    Settings(tmp_path).finish_chapter("sea")
    assert (Settings(tmp_path).name, Settings(tmp_path).chapters) == ("Zoë", ("sea",))


def test_the_manual_names_every_setting_that_a_person_might_edit():
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8")
    unnamed = {key for key in DECLARED if f"`{key}`" not in manual}
    assert unnamed <= {"bookmark", "recent", "phone_tables", "geometry", "docks"}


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
    assert (again.name, again.language, again.problems) == (values["name"], "", [])
    assert again.recent == tuple(map(Path, values["recent"].split("\n")))
    assert again.docks == QByteArray(bytes(range(256)))
    assert [path.name for path in tmp_path.iterdir()] == ["settings.ini"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"prot=1", "prot: there is no such setting. Did you mean port?"),
        (b"name=Zo\xeb", "Line 2 is not UTF-8 text"),
    ],
)
def test_the_window_says_what_is_wrong(people, tmp_path, line, words):
    folder = tmp_path / b"Ann".hex()
    folder.mkdir()
    (folder / "settings.ini").write_bytes(b"[General]\n%s\n" % line)
    assert words in people().dialog().text()


@pytest.mark.parametrize(
    "content",
    [b"\xff\xfe\x00junk[", b"[General]\nanimation=7\ndocks=x\nseats=dragon\ngeometry=1,2\n"],
)
def test_nonsense_in_the_settings_gives_the_defaults(tmp_path, content):
    (tmp_path / "settings.ini").write_bytes(content)
    settings = Settings(tmp_path)
    assert (settings.pace, settings.recent, settings.docks) == (1.0, (), QByteArray())


@pytest.mark.parametrize(
    "name", ["Ann\\Bo", 'Ann "Ace" Lee', 'Ann "Ace", Lee', "Ann; the Bold", "Ann\\", "Ann #1"]
)
@pytest.mark.parametrize("comment", ["", "  # checked"])
def test_a_name_is_read_as_it_was_typed(tmp_path, name, comment):
    path = "C:\\Users\\ann\\new.cyclades"
    (tmp_path / "settings.ini").write_text(f"name={name}{comment}\nbots=fast\nrecent={path}\n")
    settings = Settings(tmp_path)
    assert (settings.name, settings.bots, settings.recent) == (name, "fast", (Path(path),))


@pytest.mark.parametrize(
    ("typed", "edited"), [("", ""), ("offerings sea", "offerings, sea"), ('"', "")]
)
def test_sound_size_names_and_chapters_are_read(tmp_path, typed, edited):
    sample = FIRST.parent / "formats" / "settings-with-sound-and-chapters.ini"
    text = sample.read_text(encoding="utf-8").replace(typed, edited)
    (tmp_path / "settings.ini").write_text(text, encoding="utf-8")
    settings = Settings(tmp_path)
    assert (settings.effects_volume, settings.background_volume, settings.mute) == (
        40,
        0,
        True,
    )
    assert (settings.scale, settings.high_contrast) == (125, True)
    assert settings.people == ("Zoë", "", "Олег, младший")
    assert (settings.chapters, settings.problems) == (("offerings", "sea"), [])


def test_a_file_that_was_held_at_the_start_is_not_written_over(tmp_path):
    path = tmp_path / "settings.ini"
    path.write_text(CLEAN + "chapters=offering\n", "utf-16")
    before = path.read_bytes()
    with held(path):
        settings = Settings(tmp_path)
    settings.finish_chapter("war")
    assert [problem.code for problem in settings.problems] == ["unreadable"]
    assert (settings.chapters, path.read_bytes()) == (("war",), before)
