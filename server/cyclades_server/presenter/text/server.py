"""What a server, a link or a file has to say, by its codes."""

import textwrap
from contextlib import suppress
from datetime import datetime

from cyclades_server.client.status import Status
from cyclades_server.engine.refusals import REASONS
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import times
from cyclades_server.presenter.text.names import isolated
from cyclades_server.protocol.codes import FAILURES, LEAVINGS, NOTICES, TABLE_REFUSALS, Values, word
from cyclades_server.protocol.messages import Left, Notice, Refused
from cyclades_server.storage import SAVE_ERRORS, SaveError


def _word(wordings: dict[str, str], code: str, values: Values) -> str:
    """A code from a newer server is shown as it is."""
    values = {key: isolated(gap) if isinstance(gap, str) else gap for key, gap in values.items()}
    return word({code: tr(wordings[code])} if code in wordings else {}, code, values)


def refusal(refused: Refused) -> str:
    if refused.code == "not_allowed" and "features" in refused.values:
        text = tr("Everybody at that table needs a newer Cyclades, one with: {features}")
        return text.format_map(refused.values)
    return _word(REASONS | TABLE_REFUSALS, refused.code, refused.values)


def notice(message: Notice) -> str:
    values = dict(message.values)
    with suppress(KeyError, ValueError):
        values["when"] = times.when(datetime.fromisoformat(str(values["when"])))
    return _word(NOTICES, message.code, values)


def leaving(left: Left) -> str:
    return _word(LEAVINGS, left.code, {})


def failure(status: Status) -> str:
    values = dict(status.values)
    for key in values.keys() & {"pinned", "fingerprint"}:
        values[key] = " ".join(textwrap.wrap(str(values[key]), 8))
    return _word(FAILURES, status.code or "connection_lost", values)


def reconnecting(status: Status) -> str:
    return failure(status) + " " + tr("Trying to reconnect…")


def save_error(error: SaveError) -> str:
    return _word(SAVE_ERRORS, error.code, dict(error.values))
