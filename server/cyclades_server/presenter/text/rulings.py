"""Why the rules refuse an action, by the engine's codes."""

from cyclades_server.engine import Refusal
from cyclades_server.engine.refusals import REASONS
from cyclades_server.i18n import tr


def refusal(reason: Refusal) -> str:
    return tr(REASONS.get(reason.code, REASONS["not_now"])).format(**reason.values)
