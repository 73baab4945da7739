"""Render every SVG of the art folder on one PNG sheet, large and at the sizes used in play.

Usage: python scripts/art_sheet.py OUTPUT.png [NAME ...]
"""

import argparse
import math
import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ART = Path(__file__).resolve().parents[1] / "server" / "cyclades_server" / "assets" / "art"
INK = "#1a120b"
TERRACOTTA = "#d9874a"
SEA = "#1f7391"
LAND = "#aeae6c"
PANEL = "#16232d"
OWNER = "#cf3f4c"
GROUNDS = {
    "backdrop": PANEL,
    "building": LAND,
    "coin": PANEL,
    "die": PANEL,
    "face": PANEL,
    "fleet": SEA,
    "god": PANEL,
    "icon": PANEL,
    "metropolis": LAND,
    "prosperity": SEA,
    "scene": PANEL,
    "troop": LAND,
    "undead": SEA,
}
"""By the first word of a picture's name."""
SMALL_SIZES = (48, 32, 18)
PAD = 8
CAPTION = 18


def load(path: Path, ground: str) -> QSvgRenderer:
    """Return the picture with its three placeholder colours replaced."""
    source = path.read_text(encoding="utf-8")
    for placeholder, colour in (("#000000", INK), ("#ffffff", ground), ("#ff00ff", OWNER)):
        source = source.replace(placeholder, colour)
    renderer = QSvgRenderer(QByteArray(source.encode()))
    if not renderer.isValid():
        raise SystemExit(f"{path} is not an SVG that Qt can render")
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def draw_cell(painter: QPainter, path: Path, cell: QRectF, size: int) -> None:
    """Draw one picture large, then small, above its name."""
    ground = GROUNDS.get(path.stem.split("_")[0], TERRACOTTA)
    renderer = load(path, ground)
    painter.fillRect(cell.adjusted(1, 1, -1, -CAPTION), QColor(ground))
    left, top = cell.left() + PAD, cell.top() + PAD
    frames = [QRectF(left, top, size, size)]
    for small in SMALL_SIZES:
        frames.append(QRectF(left, top + size + PAD, small, small))
        left += small + PAD
    for frame in frames:
        painter.setClipRect(frame)
        renderer.render(painter, frame)
    painter.setClipping(False)
    painter.setPen(QColor("#f3ead3"))
    painter.drawText(cell, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, path.stem)


def render_sheet(paths: list[Path], size: int) -> QImage:
    """Lay the pictures out in a grid a little wider than it is tall."""
    columns = min(len(paths), math.ceil(math.sqrt(len(paths) * 1.8)))
    rows = math.ceil(len(paths) / columns)
    width = max(size, sum(SMALL_SIZES) + PAD * (len(SMALL_SIZES) - 1)) + 2 * PAD
    height = size + max(SMALL_SIZES) + 3 * PAD + CAPTION
    sheet = QImage(columns * width, rows * height, QImage.Format.Format_ARGB32_Premultiplied)
    sheet.fill(QColor(PANEL))
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, path in enumerate(paths):
            row, column = divmod(index, columns)
            draw_cell(painter, path, QRectF(column * width, row * height, width, height), size)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the game's art on one PNG sheet.")
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("names", nargs="*", help="pictures to show, without .svg (default: all)")
    parser.add_argument("--size", type=int, default=160, help="large size in pixels (default: 160)")
    args = parser.parse_args()
    if args.size < 1:
        parser.error("--size must be at least 1")
    paths = [ART / f"{name}.svg" for name in args.names] or sorted(ART.glob("*.svg"))
    if not paths:
        parser.error(f"no pictures in {ART}")
    if missing := [path.name for path in paths if not path.is_file()]:
        parser.error(f"no such picture: {', '.join(missing)}")

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QGuiApplication([])
    saved = render_sheet(paths, args.size).save(str(args.output))
    app.shutdown()
    if not saved:
        raise SystemExit(f"could not write {args.output}")


if __name__ == "__main__":
    main()
