"""The people at this computer: switching, adding one, signing in from elsewhere, signing out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from cyclades_qt.profile.settings import Settings
from cyclades_qt.style import theme
from cyclades_qt.widgets import dialogs, forms
from cyclades_qt.widgets.accessibility import announce
from cyclades_qt.widgets.basics import Button, boxed, column, empty, heading, label, row
from cyclades_qt.widgets.elided import Elided
from cyclades_server.client.identity import Identity, export_identity, unpack_identity
from cyclades_server.client.persons import person_folders, sign_in, sign_out
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.names import isolated
from cyclades_server.protocol.names import tidied
from cyclades_server.storage import SaveError

_Change = Callable[[], None]


class PeopleDialog(QDialog):
    """The people here. `between_sessions` makes a change while no server is in touch."""

    def __init__(
        self, parent: QWidget, settings: Settings, between_sessions: Callable[[_Change], None]
    ) -> None:
        super().__init__(parent)
        self._settings, self._between_sessions = settings, between_sessions
        self.setWindowTitle(tr("People and computers"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFixedWidth(580)
        self._people = column(spacing=4)
        self._name = forms.entry("new_person", tr("Another person's name"))
        self._entry = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=1_000_000)
        self._entry.setObjectName("identity")
        self._entry.setAccessibleName(tr("Paste your identity here"))
        self._entry.setPlaceholderText(self._entry.accessibleName())
        self.outcome = label(wrap=True)
        self.outcome.setMinimumHeight(40)
        here = tr("Each person has their own seats on servers, their own rating and their record.")
        out = tr(
            "Servers know you by a secret that this computer keeps. Copy it, and sign in with it "
            "on another computer. Whoever has it can play as you, so show it to nobody."
        )
        into = tr("You join the people above. On somebody else's computer, sign out afterwards.")
        layout = column(
            heading(tr("Who is playing"), 17),
            label(here, wrap=True),
            self._people,
            row(self._name, Button(tr("Add"), self._add, "add_person")),
            heading(tr("To another computer"), 17),
            label(out, wrap=True),
            row(Button(tr("Copy my identity"), self._export, "export"), None),
            heading(tr("From another computer"), 17),
            label(into, wrap=True),
            row(self._entry, Button(tr("Sign in"), self._import, "import")),
            self.outcome,
            row(None, Button(tr("Close"), self.reject, "close")),
            spacing=10,
            margins=(18, 16, 18, 16),
        )
        self.setLayout(layout)
        self._name.returnPressed.connect(self._add)
        self._entry.returnPressed.connect(self._import)
        self._list_people()

    def _called(self, folder: Path) -> str:
        return isolated(self._settings.name_in(folder)) or tr("Player")

    def _list_people(self) -> None:
        empty(self._people)
        for number, folder in enumerate(person_folders(self._settings.data_dir)):
            line = row((Elided(self._called(folder)), 1))
            if folder == self._settings.folder:
                line.addWidget(label(tr("playing now"), colour=theme.GOLD))
            else:
                line.addWidget(Button(tr("Switch"), partial(self._switch, folder), f"be{number}"))
            line.addWidget(Button(tr("Sign out"), partial(self._ask, folder), f"out{number}"))
            self._people.addWidget(strip := boxed(line))
            strip.show()
        for button in self.findChildren(Button):
            button.setAutoDefault(False)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _say(self, text: str, colour: str = theme.GOOD) -> None:
        self.outcome.setText(text)
        self.outcome.setStyleSheet(f"color: {colour}")
        announce(self, text)

    @contextmanager
    def _saying_errors(self) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            self._say(server.save_error(error), theme.DANGER)

    def _change(self, step: _Change) -> None:
        def change() -> None:
            with self._saying_errors():
                step()
            self._list_people()

        self._between_sessions(change)

    def _become(self, folder: Path, name: str = "") -> None:
        self._settings.become(folder)
        if name and not self._settings.name:
            self._settings.name = name
        self._say(tr("You now play as {name}.").format(name=self._called(folder)))

    def _switch(self, folder: Path) -> None:
        self._change(partial(self._become, folder))

    def _sign_in(self, identity: Identity | None, name: str) -> None:
        self._change(lambda: self._become(sign_in(self._settings.data_dir, identity), name))

    def _add(self) -> None:
        if name := forms.typed(self._name):
            self._name.clear()
            self._sign_in(None, name)
        else:
            self._say(tr("Type the name that the others will see."), theme.DANGER)

    def _export(self) -> None:
        settings = self._settings
        with self._saying_errors():
            QApplication.clipboard().setText(export_identity(settings.folder, settings.name))
            self._say(tr("Copied. Paste it into this same dialog on the other computer."))

    def _import(self) -> None:
        with self._saying_errors():
            identity = unpack_identity(self._entry.text())
            self._entry.clear()
            self._sign_in(identity, tidied(identity.name))

    def _ask(self, folder: Path) -> None:
        text = tr(
            "Sign {name} out? This computer forgets their identity. Unless another computer has "
            "it too, or it was copied and kept, their seats and rating on servers are lost."
        ).format(name=self._called(folder))
        leave = partial(self._change, partial(self._sign_out, folder))
        dialogs.confirm(self, text, tr("Sign out"), leave)

    def _sign_out(self, folder: Path) -> None:
        settings, name = self._settings, self._called(folder)
        playing = settings.folder
        sign_out(settings.data_dir, folder)
        settings.become(folder)
        settings.put_all(name="", bookmark="")
        settings.become(settings.data_dir if playing == folder else playing)
        # It was pasted from there, and would let the next person sign in again.
        if "cyclades-identity-" in QApplication.clipboard().text() and folder != settings.data_dir:
            QApplication.clipboard().clear()
        self._say(tr("{name} is signed out.").format(name=name))
