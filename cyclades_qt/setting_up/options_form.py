"""The table options of the rules: the board and the commonest in view, the rest a click away."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QStandardItemModel
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QWidget

from cyclades_qt.setting_up.board_panel import BoardPanel
from cyclades_qt.setting_up.modules_box import ModulesBox, allowed
from cyclades_qt.style import art, paint, theme
from cyclades_qt.widgets import forms
from cyclades_qt.widgets.basics import Button, boxed, column, heading, label, row
from cyclades_server.engine import Options, setup_view
from cyclades_server.engine.layouts import LAYOUTS
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import lore, names, terms
from cyclades_server.presenter.text.tips import tip

_MEDALLION = 30


class OptionsForm(QWidget):
    """The form of the options, for `board.players` players."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.board = BoardPanel()
        self._goal = forms.combo("goal", tr("Metropolises to win"), terms.goals())
        self._switches = {
            "open_gold": forms.check_box("open_gold", tr(terms.OPEN_GOLD)),
            **{field: forms.check_box(field, tr(text)) for field, (text, _) in terms.RULES.items()},
        }
        self._modules = ModulesBox()
        cards = Options(modules=tuple(self._modules.boxes)).rules.cards
        self._cards = {it: forms.check_box(f"with_{it}", names.creature(it)) for it in cards}
        self._deck = self._deck_box()
        self._dialog = self._more_rules()
        self._summary = label("", 12, theme.MUTED, wrap=True)
        self._summary.setObjectName("rules_summary")
        button = Button(tr("Modules and rules…"), self._open, "more_rules")
        more = row((self._summary, 1), button, spacing=12)
        goal = forms.form((tr("Metropolises to win"), self._goal))
        self.setLayout(column(self.board, goal, self._switches["open_gold"], more, spacing=6))
        self._goal.activated.connect(self.edited)
        self.board.edited.connect(self.edited)
        for box in (*self._switches.values(), *self._cards.values(), *self._modules.boxes.values()):
            box.clicked.connect(self.edited)
            box.toggled.connect(self._summarise)

    def _deck_box(self) -> QWidget:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(18)
        for index, (creature, box) in enumerate(self._cards.items()):
            box.setToolTip(tip(names.creature(creature), lore.creature(creature)))
            box.setAccessibleDescription(lore.creature(creature))
            box.setIconSize(QSize(_MEDALLION, _MEDALLION))
            grid.addWidget(box, *divmod(index, 4))
        return boxed(grid)

    def _more_rules(self) -> QDialog:
        dialog = QDialog(self)
        dialog.setWindowTitle(tr("Options"))
        layout = column(
            self._modules,
            heading(tr("Rules")),
            *(self._switches[field] for field in terms.RULES),
            heading(tr("Creatures in the deck")),
            self._deck,
            row(None, Button(tr("Done"), dialog.accept, "done", primary=True)),
            margins=(20, 16, 20, 16),
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        dialog.setLayout(layout)
        return dialog

    def _open(self) -> None:
        for creature, box in self._cards.items():
            box.setIcon(_medallion(creature))
        for name, box in self._modules.boxes.items():
            box.setIcon(_medallion(self._modules.words[name].picture))
            box.setIconSize(QSize(_MEDALLION, _MEDALLION))
        self._dialog.open()

    def _in_the_box(self) -> Collection[str]:
        """The creatures that come with the modules which are ticked."""
        return Options(modules=tuple(self._modules.ticked())).rules.cards

    def _left_out(self) -> tuple[str, ...]:
        return tuple(it for it in self._in_the_box() if not self._cards[it].isChecked())

    def options(self) -> Options:
        layout, goal = self.board.chosen(), self._goal.currentData()
        return self._switched(
            metropolises=goal if goal and allowed(metropolises=goal, layout=layout) else None,
            without=self._left_out(),
            modules=self._modules.chosen(layout),
            layout=None if layout == LAYOUTS[layout.players] else layout,
        )

    def _switched(self, **others: Any) -> Options:
        return Options(**{key: box.isChecked() for key, box in self._switches.items()} | others)

    def show_rules(self, options: Options) -> None:
        """All but the board."""
        forms.select(self._goal, options.metropolises or 0)
        for field, box in self._switches.items():
            box.setChecked(getattr(options, field))
        for creature, box in self._cards.items():
            box.setChecked(creature not in options.without)
        for name, box in self._modules.boxes.items():
            box.setChecked(name in options.modules)

    def show_options(self, options: Options, players: int) -> None:
        self.show_rules(options)
        board = self.board
        board.choice = board.choice.arriving_at(options.board(players).layout, board.editable)

    def show_players(self, players: int, cities: Sequence[str]) -> None:
        """Call it last: it brings all that depends on the board up to date."""
        self.board.players = players
        # A module may have the players start on an empty board.
        lands = setup_view(players, self.options()).position.islands.values()
        standing = self.board.position or any(it.owner is not None for it in lands)
        self.board.show_cities(cities if standing else ())
        self._switches["priests_on_sum"].setVisible(players == 2)
        self._modules.show_board(self.board.chosen())
        model = self._goal.model()
        assert isinstance(model, QStandardItemModel)
        for goal in terms.GOALS:
            model.item(goal).setEnabled(allowed(metropolises=goal, layout=self.board.chosen()))
        forms.select(self._goal, self.options().metropolises or 0)
        self._summarise()

    def allow(self, editing: bool) -> None:
        for field in (self._goal, self._modules, self._deck, *self._switches.values()):
            field.setEnabled(editing)
        self.board.editable = editing

    def _summarise(self) -> None:
        in_the_box = self._in_the_box()
        for creature, box in self._cards.items():
            box.setVisible(creature in in_the_box)
        rules = terms.changed_rules(self._switched(without=self._left_out()), self.board.players)
        self._summary.setText(" · ".join(self._modules.summary() + rules))


def _medallion(picture: str) -> QIcon:
    return QIcon(art.painted(_MEDALLION, _MEDALLION, partial(paint.medallion, name=picture)))
