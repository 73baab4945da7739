"""Its name, its hints' reasons and its refusals."""

from typing import ClassVar

from cyclades_server.i18n import later
from cyclades_server.presenter.text.vocabulary import Vocabulary


class PlacementVocabulary(Vocabulary):
    title = later("Free placement")
    summary = later("Start on an empty board, and bid for the order of choosing your islands.")
    picture = "island"
    reasons: ClassVar = {
        "places_in_turn": later(
            "you then take turn {count} of the placing, with the gift of {god}"
        ),
        "rich_island": later(
            "{island} pays {gold} gold a cycle and has room for {count} of your buildings"
        ),
    }
    refusals: ClassVar = {
        "apollo_taken": later("In this round Apollo takes only one marker."),
        "keep_one_gold": later("You must keep 1 gold for your other marker."),
        "island_owned": later("Choose an island that nobody owns."),
        "space_not_empty": later("Choose a sea space with no fleets."),
    }
