"""The second way to a metropolis, and what a priest is worth."""

from cyclades_qt.tutorial.lessons import NOT_APOLLO, Chapter, Lesson, offers
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    Offer,
    PickIsland,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "buildings",
    later("Four buildings"),
    later("Bid for the god you need, and found a metropolis."),
    "zeus",
    lambda: build_game(
        city(
            Delos=1,
            Amorgos=isle(2, "port", "fortress", "university"),
            C2=1,
            G5=1,
            gold=5,
            priests=1,
        ),
        city(Mykonos=1, Milos=isle(1, "port"), D4=1, F1=1, gold=4),
        city(Syros=isle(1, "fortress"), Thera=1, F4=1, K2=1, gold=3),
        players=3,
        god=None,
        gods=("zeus", "poseidon"),
        order=(1, 2, 0),
        track=("sylph", "medusa", "kraken"),
        cycle=5,
    ),
    (
        Lesson(
            later(
                "The other way to a metropolis is four different buildings, on any of your "
                "islands. Each god but Apollo builds one kind. You have a port, a fortress and a "
                "university."
            ),
            shows=("place", "Amorgos"),
            then=(Offer("zeus", 2), Offer("poseidon", 1)),
        ),
        Lesson(
            later(
                "Win the god who builds what you lack, and keep 2 of your 5 gold for the building. "
                "Your priest helps: each one takes 1 off what you pay for an offering."
            ),
            offers("zeus", 3, 4),
            {
                later(
                    "Even with your priest, that leaves less than 2 gold for the temple."
                ): offers("zeus"),
                later("Poseidon builds ports, and you have one. You lack a temple."): offers(
                    "poseidon"
                ),
                NOT_APOLLO: (Offer("apollo"),),
            },
            then=(Offer("apollo"),),
        ),
        Lesson(
            later(
                "Zeus is yours, and he has given you a second priest. Now build his temple on a "
                "free plot."
            ),
            (Build("Amorgos"), Build("Delos")),
        ),
        Lesson(
            later("The four buildings make way for a metropolis. Choose its island."),
            (PickIsland("Amorgos"), PickIsland("Delos")),
        ),
        Lesson(
            later(
                "A metropolis works as a port, a fortress and a temple. Four buildings take four "
                "different gods, so you will have to bid high for some, or conquer a rival's "
                "buildings."
            ),
        ),
    ),
)
