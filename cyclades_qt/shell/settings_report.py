"""Tells the player what was wrong with settings.ini."""

from cyclades_qt.shell.window import MainWindow
from cyclades_qt.widgets import dialogs
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text.names import isolated

_MOST = 8
_PROBLEMS = {
    "unreadable": later("It cannot be read, so the defaults hold: {detail}"),
    "unwritable": later("It could not be put in order: {detail}"),
    "read_only": later("It is read-only, so no change is remembered."),
    "encoding": later(
        "Line {key} is not UTF-8 text, so the defaults hold and no change is remembered. "
        "Save the file as UTF-8."
    ),
    "line": later("Line {key} is not of the form key=value, and is left out."),
    "unknown": later("{key}: there is no such setting."),
    "twice": later("{key}: it is set twice. The last value holds: {detail}"),
    "value": later("{key}: its value is not understood, so the default holds. Expected: {detail}"),
}


def report(window: MainWindow) -> None:
    lines = []
    for code, key, detail, path in window.settings.problems[:_MOST]:
        if (title := tr("Something is wrong in {path}").format(path=path)) not in lines:
            lines.append(title)
        lines.append(tr(_PROBLEMS[code]).format(key=isolated(key), detail=isolated(detail[:200])))
        if code == "unknown" and detail:
            lines[-1] += " " + tr("Did you mean {key}?").format(key=detail)
    if lines:
        dialogs.tell(window, "\n\n".join(lines))
