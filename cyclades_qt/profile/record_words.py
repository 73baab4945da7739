"""A game of the player's record, in words."""

from cyclades_qt.profile.my_record import Mark, OwnOutcome, RecordedGame
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import names

_OUTCOMES: dict[OwnOutcome, str] = {
    "won": later("Won in cycle {n}"),
    "lost": later("Lost in cycle {n}"),
    "resigned": later("Resigned in cycle {n}"),
}
_MARKS: dict[Mark, str] = {
    "hints": later("with hints"),
    "played_on": later("played on from a position"),
    "shared": later("several seats here"),
    "reseated": later("seats changed"),
    "again": later("not the first try"),
}


def outcome(entry: RecordedGame) -> str:
    if entry.ended is None:
        return tr("Not finished")
    text = (
        later("Ended in cycle {n}") if "shared" in entry.marks else _OUTCOMES[entry.ended.outcome]
    )
    return tr(text).format(n=entry.ended.cycles)


def marks(entry: RecordedGame) -> str:
    """Empty for a rated game."""
    reasons = names.listing([tr(_MARKS[it]) for it in entry.marks])
    return tr("Not rated: {reasons}").format(reasons=reasons) if reasons else ""
