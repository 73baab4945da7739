"""Its name."""

from cyclades_server.i18n import later
from cyclades_server.presenter.text.vocabulary import Vocabulary


class PlacementVocabulary(Vocabulary):
    title = later("Free placement")
    summary = later("Start on an empty board, and bid for the order of choosing your islands.")
    picture = "island"
