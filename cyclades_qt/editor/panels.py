"""The editor's fields: the tools, the board's size, and the chosen island."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QWidget

from cyclades_qt.editor import edits
from cyclades_qt.game_view.board.geometry import hexagon
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label
from cyclades_server.engine import Layout
from cyclades_server.engine.boards import limits
from cyclades_server.engine.layouts import Island
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.geometry.shapes import RADIUS
from cyclades_server.presenter.text import names

Edit = Callable[[Callable[[Layout], Layout], Hashable], object]
"""Makes a change, as part of a run of them if it is given one."""

_TOOLS = {
    "land": ("L", later("Land"), later("Drag to raise land. Click an island to change it.")),
    "sea": ("S", later("Sea"), later("Drag to sink land. The right button does so with any tool.")),
    "route": (
        "T",
        later("Trade route"),
        later("Click a sea space to add or remove a trade route."),
    ),
}
_ICON = 24
_SMALLEST = 4


def _icon(tool: str) -> QPixmap:
    def draw(painter: QPainter, rect: QRectF) -> None:
        if tool == "route":
            paint.disc(painter, rect, theme.IVORY)
            art.draw(painter, "prosperity", paint.inset(rect, 2))
            return
        fill, rim = ("#a2ad5a", "#f7e6b8") if tool == "land" else ("#1b86a6", "#bff6ff")
        paint.style(painter, fill, rim, 2)
        painter.drawPath(hexagon(rect.center(), (_ICON / 2 - 1) / RADIUS))

    return art.painted(_ICON, _ICON, draw)


def _numbers(name: str, caption: str, least: int, most: int) -> QComboBox:
    return forms.combo(name, caption, {it: str(it) for it in range(least, most + 1)})


def _captioned(*fields: QWidget) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setColumnStretch(0, 1)
    for index, field in enumerate(fields):
        grid.addWidget(label(field.accessibleName()), index, 0)
        grid.addWidget(field, index, 1)
    return grid


class Toolbox(QWidget):
    """The tools' buttons. `tool` is "land", "sea", "route", or a start counted from 0."""

    def __init__(self) -> None:
        super().__init__()
        self.tool: str | int = "land"
        self.advice = label("", 12, theme.MUTED, wrap=True)
        self.by_key: dict[str, Button] = {}
        self.group = QButtonGroup(self)
        for tool, (key, text, _) in _TOOLS.items():
            self._add(tool, key, tr(text), _icon(tool))
        for start, city in enumerate(theme.CITIES):
            text = tr("Start {n}").format(n=start + 1)
            self._add(start, str(start + 1), text, paint.emblem_pixmap(city, _ICON))
        self.setLayout(column(*self.by_key.values(), spacing=4))
        self.by_key["L"].click()

    def _add(self, tool: str | int, key: str, text: str, picture: QPixmap) -> None:
        button = self.by_key[key] = Button(text, partial(self._take, tool), f"tool_{tool}")
        button.setCheckable(True)
        button.setIcon(QIcon(picture))
        button.setIconSize(QSize(_ICON, _ICON))
        button.setStyleSheet("QPushButton { text-align: left; padding: 3px 8px; }")
        button.setToolTip(f"{text} ({key})")
        self.group.addButton(button)

    def _take(self, tool: str | int) -> None:
        self.tool = tool
        pieces = tr("Click an island for a troop or the sea for a fleet, and again to remove it.")
        self.advice.setText(tr(_TOOLS[tool][2]) if isinstance(tool, str) else pieces)

    def show_layout(self, layout: Layout) -> None:
        for start in range(len(theme.CITIES)):
            self.by_key[str(start + 1)].setVisible(start < layout.players)
        if isinstance(self.tool, int) and self.tool >= layout.players:
            self.by_key["L"].click()


class SizeForm(QWidget):
    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit
        self._players = forms.players_combo()
        shapes = {"hexagon": tr("Hexagon"), "rectangle": tr("Rectangle")}
        self._shape = forms.combo("shape", tr("Shape"), shapes)
        self._width = _numbers("width", tr("Width"), _SMALLEST, limits.MOST_COLUMNS)
        self._height = _numbers("height", tr("Height"), _SMALLEST, limits.MOST_ROWS)
        sizes = _captioned(self._width, self._height)
        self.setLayout(column(self._players, self._shape, sizes, spacing=6))
        self._players.activated.connect(self._count_players)
        for field in (self._shape, self._width, self._height):
            field.activated.connect(self._resize)

    def _count_players(self) -> None:
        self._edit(partial(edits.with_players, players=self._players.currentData()), "players")

    def _resize(self) -> None:
        size = [it.currentData() for it in (self._shape, self._width, self._height)]
        self._edit(lambda layout: edits.with_size(layout, *size), "size")

    def show_layout(self, layout: Layout) -> None:
        forms.select(self._players, layout.players)
        forms.select(self._shape, edits.shape_of(layout.rows))
        forms.select(self._width, max(layout.rows))
        forms.select(self._height, len(layout.rows))


class IslandForm(QWidget):
    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit
        self._island: Island | None = None
        self._former: str | None = None
        """Its name before the one that is being typed."""
        self._name = forms.entry("island_name", tr("Island's name"), limit=limits.NAME_LENGTH)
        self._numbers = {
            "plots": _numbers("plots", tr("Plots"), 1, limits.MOST_PLOTS),
            "site": _numbers("site", tr("Plots under a metropolis"), 1, limits.MOST_PLOTS),
            "prosperity": _numbers("prosperity", tr("Prosperity"), 0, limits.MOST_PROSPERITY),
        }
        self._fields = boxed(column(self._name, _captioned(*self._numbers.values()), spacing=6))
        self.setLayout(column(heading(tr("Island")), self._fields, spacing=6))
        self._name.textEdited.connect(self._rename)
        self._name.editingFinished.connect(self._renamed)
        for field, box in self._numbers.items():
            box.activated.connect(lambda _, field=field: self._set(field))

    def _rename(self) -> None:
        if self._island and self._former is None:
            self._former = self._island.name
        if name := forms.typed(self._name):
            self._change("name", {"name": name})

    def _renamed(self) -> None:
        """If the whole name was refused, the part of it that was taken is no better."""
        former, self._former = self._former, None
        if former and self._island and forms.typed(self._name) != self._island.name:
            self._change("name", {"name": former})
        self.show_island(self._island)

    def _set(self, field: str) -> None:
        numbers = {field: self._numbers[field].currentData()}
        if field == "site" and self._island:
            numbers["plots"] = max(self._island.plots, numbers["site"])
        self._change(field, numbers)

    def _change(self, field: str, values: dict[str, str | int]) -> None:
        if self._island:
            cell = self._island.cells[0]
            self._edit(partial(edits.with_island, cell=cell, values=values), (field, cell))

    def show_island(self, island: Island | None) -> None:
        self._island = island
        self._fields.setEnabled(island is not None)
        name = island.name if island else ""
        if name != forms.typed(self._name):
            self._name.setText(names.island(name) if name in names.ISLANDS else name)
        self._name.setPlaceholderText(tr("Island's name") if island else tr("Click an island"))
        for field, box in self._numbers.items():
            box.setCurrentIndex(box.findData(getattr(island, field)) if island else -1)
