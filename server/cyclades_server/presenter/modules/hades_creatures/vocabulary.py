"""Their cards."""

from typing import ClassVar

from cyclades_server.i18n import later
from cyclades_server.presenter.text.vocabulary import Entry, Vocabulary


class CreaturesVocabulary(Vocabulary):
    title = later("Underworld creatures")
    summary = later("The Erinyes and Cerberus join the deck, and with Hades so does Empusa.")
    picture = "cerberus"
    creatures: ClassVar = {
        "erinyes": Entry(
            later("Erinyes"),
            later("Take an added prosperity."),
            later(
                "Move one added prosperity from any island to another of yours, "
                "unless Chiron guards it."
            ),
        ),
        "empusa": Entry(
            later("Empusa"),
            later("Rob the Necropolis."),
            later("Take all the gold on the Necropolis, unless Chiron guards it."),
        ),
        "cerberus": Entry(
            later("Cerberus"),
            later("Collects an island's income."),
            later("At income, his island's prosperity pays whoever placed him, and not its owner."),
        ),
    }
    revised: ClassVar = {
        "chiron": (
            later("Wards off Giant, Harpy, Pegasus, Erinyes, Empusa."),
            later(
                "Protects an island from the Giant, the Harpy, a rival's Pegasus, "
                "the Erinyes and Empusa."
            ),
        )
    }
