"""Fonts, faces, scale and contrast."""

import json
import os
import subprocess
import sys
from functools import partial

import pytest
from PySide6.QtGui import QColor, QFontInfo, QFontMetricsF, QPainterPath

from cyclades_qt.profile import settings_file
from cyclades_qt.profile.settings import Settings
from cyclades_qt.style import art, fonts, paint, theme
from cyclades_server.assets import ART

STARTED = """
import json, os
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QMainWindow

def report(window):
    from cyclades_qt.style import paint, theme
    seen = {"scale": window.devicePixelRatioF(), "text": paint.text.__defaults__[0]}
    seen |= {"faint": theme.FAINT, "raised": theme.RAISED}
    print(json.dumps(seen | {"family": QFontInfo(theme.font(13)).family()}), flush=True)
    os._exit(0)

QMainWindow.show = report
from cyclades_qt.app import command
command(["--bind", "127.0.0.1"])
"""


def started(folder, first=""):
    """How the real command looks as it shows its window."""
    env = {**os.environ, "CYCLADES_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", first + STARTED]
    return json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)


def luminance(colour):
    linear = [((it + 0.055) / 1.055) ** 2.4 for it in QColor(colour).getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_scale_and_contrast_from_the_menu_hold_at_the_next_start(ann):
    for entry in ("scale_150", "high_contrast"):
        ann.menu(entry)
        ann.dialog().close()
    seen = started(ann.window.data_dir)
    assert (seen["scale"], seen["text"]) == (1.5, "#ffffff")
    assert (luminance(seen["faint"]) + 0.05) / (luminance(seen["raised"]) + 0.05) >= 7


@pytest.mark.parametrize(
    ("line", "scale"),
    [("Scale = 125 % ; big", 125), ('scale="200"', 200), ("scale=900", None), ("", None)],
)
def test_the_scale_is_read_as_people_write_it_and_the_file_left_alone(tmp_path, line, scale):
    path = tmp_path / "settings.ini"
    path.write_text(line, encoding="utf-16")
    assert settings_file.peek(tmp_path, "scale", Settings.scale.type) == scale
    assert path.read_text(encoding="utf-16") == line


def test_without_the_typefaces_the_window_opens_in_the_systems(tmp_path):
    seen = started(tmp_path, "import sys; sys.modules['fontpkg_source_sans_3'] = None")
    assert seen["family"] not in ("", "Source Sans 3")


@pytest.mark.parametrize(("serif", "family"), [(False, "Source Sans 3"), (True, "EB Garamond")])
def test_the_typefaces_have_a_true_bold_and_a_usual_line_height(serif, family):
    plain, bold = (theme.font(40, it, serif) for it in (False, True))
    assert QFontInfo(plain).family().startswith(family)
    assert QFontInfo(bold).styleName() == "Bold"
    assert QFontMetricsF(plain).lineSpacing() / plain.pixelSize() == pytest.approx(1.2, abs=0.05)


@pytest.mark.parametrize("italic", [False, True])
def test_the_serifs_figures_stand_on_the_line(qapp, italic):
    font, outline = fonts.sized(100, serif=True), QPainterPath()
    font.setItalic(italic)
    outline.addText(0, 0, font, "34579")
    assert outline.boundingRect().bottom() < 10


def test_text_grows_with_the_desktops_font_and_lettering_does_not(monkeypatch):
    usual = fonts.sized(20).pixelSize()
    large = fonts.sized(20)
    large.setPixelSize(18)
    monkeypatch.setattr(fonts, "_desktop", lambda: large)
    monkeypatch.setattr(fonts, "growth", fonts.growth.__wrapped__)
    assert theme.font(20).pixelSize() / usual == pytest.approx(4 / 3, abs=0.05)
    assert fonts.sized(20).pixelSize() == usual


def test_qt_can_read_every_picture():
    assert [it.name for it in ART.glob("*.svg") if not art.renderer(it.stem).isValid()] == []


@pytest.mark.parametrize("city", theme.CITIES)
def test_a_face_is_round_and_covers_its_citys_colour(city):
    face = art.painted(64, 64, partial(paint.face, city=city)).toImage()
    assert face.pixelColor(6, 62).alpha() == 0
    assert abs(face.pixelColor(58, 32).hue() - QColor(theme.CITIES[city]).hue()) < 10
    assert face.pixelColor(36, 34).lightness() != face.pixelColor(58, 32).lightness()
