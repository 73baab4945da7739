"""His card."""

from typing import ClassVar

from cyclades_server.i18n import later
from cyclades_server.presenter.text.vocabulary import GodEntry, Vocabulary

COLOUR, GLOW = "#1c6e5c", "#6dffc4"


class HadesVocabulary(Vocabulary):
    title = later("Hades")
    summary = later(
        "About every third cycle he takes a god's place, with his undead and the Necropolis."
    )
    picture = "hades"
    gods: ClassVar = {
        "hades": GodEntry(
            title,
            later("Undead · the Necropolis"),
            later(
                "Raise undead troops and fleets for this cycle (free, then {second}, {third}, "
                "{fourth} and {fifth} gold), build the Necropolis for {building}, "
                "and sail or march with undead for {special}."
            ),
            COLOUR,
            "undead_troop_mark",
            "necropolis",
        )
    }
    keys = (later("U, L: with Hades, lose an undead or a living unit; U also moves fewer undead"),)
