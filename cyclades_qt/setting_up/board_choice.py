"""Which board a table is to have, in a way that outlasts a change in the number of players."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cyclades_qt.setting_up.generating import generated, seed_of, title_of
from cyclades_server.engine import Layout
from cyclades_server.engine.layouts import BALANCED, LAYOUTS
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.names import isolated

BoardKind = Literal["standard", "printed", "generated", "file"]
""""standard" is the printed board too, but with our balanced start for two."""


@dataclass(frozen=True)
class BoardChoice:
    """A kind of board. It keeps the seed and the file of the others, for coming back to them.

    A board from the editor or from another player counts as a file, with no `path`.
    """

    kind: BoardKind = "standard"
    seed: int = 1
    file: Layout | None = None
    path: Path | None = None

    def kind_for(self, players: int) -> BoardKind:
        """A file is for one number of players, and any other gets the standard board."""
        unfit = self.kind == "file" and (self.file is None or self.file.players != players)
        kind = "standard" if unfit else self.kind
        return "printed" if kind == "standard" and players > 2 else kind

    def layout(self, players: int) -> Layout:
        kind = self.kind_for(players)
        if kind == "generated":
            return generated(players, self.seed).result()
        if kind == "file" and self.file:
            return self.file
        return BALANCED if kind == "standard" else LAYOUTS[players]

    def with_file(self, layout: Layout, path: Path | None = None) -> "BoardChoice":
        return replace(self, kind="file", file=layout, path=path)

    def arriving_at(self, layout: Layout, to_change: bool = True) -> "BoardChoice":
        """The choice that gives this layout, which is all that a table or a save tells.

        One that is only to be shown need not be generated again to see whether it was edited.
        """
        choices = [self, replace(self, kind="standard"), replace(self, kind="printed")]
        seed = seed_of(layout)
        if seed is not None and to_change:
            choices.append(replace(self, kind="generated", seed=seed))
        fitting = (it for it in choices if it.layout(layout.players) == layout)
        return next(fitting, self.with_file(layout))

    def title(self, players: int) -> str:
        kind = self.kind_for(players)
        layout = self.layout(players)
        if kind in ("generated", "file"):
            return title_of(layout) or isolated(self.path.stem if self.path else tr("Custom board"))
        return tr("Balanced start") if kind == "standard" else tr("Printed board")

    def about(self, players: int) -> str:
        kind, layout = self.kind_for(players), self.layout(players)
        if kind == "standard":
            return tr("Ours, not the publisher's: the printed islands with two even starts.")
        if kind == "printed" and players == 2:
            return tr("The reconstructed start for two, in which the first has a clear edge.")
        islands = tr("%n island(s).", "", len(layout.islands))
        return islands + " " + tr("%n trade route(s).", "", len(layout.trade_routes))
