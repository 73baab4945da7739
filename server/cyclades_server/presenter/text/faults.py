"""What is wrong with a board, by the engine's codes."""

from cyclades_server.engine import BadLayout, Fault
from cyclades_server.engine.boards.faults import FAULTS
from cyclades_server.engine.boards.limits import NAME_LENGTH
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.protocol.names import NOT_TEXT

_MOST_TOLD = 5


def fault(found: Fault) -> str:
    gaps = {"place": found.place, **found.values}
    shown = {
        key: names.island(NOT_TEXT.sub(" ", str(it)[:NAME_LENGTH])) for key, it in gaps.items()
    }
    return tr(FAULTS[found.code]).format_map(shown)


def refusal(error: BadLayout) -> str:
    if not error.faults:
        return tr("The file is damaged: {detail}").format(detail=names.isolated(str(error)))
    lines = [fault(it) for it in error.faults[:_MOST_TOLD]]
    return "\n".join(lines + ["…"] * (len(error.faults) > _MOST_TOLD))
