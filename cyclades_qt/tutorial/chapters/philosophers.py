"""The first way to a metropolis, with a creature's help."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    Done,
    PickIsland,
    PickRival,
    Recruit,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "philosophers",
    later("Four philosophers"),
    later("Call a creature and found a metropolis."),
    "athena",
    lambda: build_game(
        city(Delos=0, Amorgos=isle(3, "temple"), C2=1, G5=1, gold=6, philosophers=1),
        city(Mykonos=2, Milos=1, B2=1, F1=1, philosophers=3),
        city(Syros=1, Thera=1, F4=1, K2=1, philosophers=1),
        players=3,
        god="athena",
        then=((1, "zeus"), (2, "apollo")),
        track=("harpy", "satyr", "dryad"),
    ),
    (
        Lesson(
            later(
                "Four philosophers found a metropolis. You had one, and Athena has just given you "
                "a second. She sells one more each turn, for 4 gold. Recruit him."
            ),
            (Recruit("philosopher"),),
            {
                later("The philosopher first: there will be gold left for a creature."): (
                    BuyCreature,
                )
            },
        ),
        Lesson(
            later(
                "Athena has no more, but under any god except Apollo you may call creatures. Your "
                "temple takes 1 off a price each cycle. Which creature brings the fourth "
                "philosopher?"
            ),
            (BuyCreature("satyr"),),
            {
                later("The Dryad steals a priest, not a philosopher. Read the other cards."): (
                    BuyCreature("dryad"),
                ),
                later("A university is a building, and brings no philosopher."): (Build,),
            },
        ),
        Lesson(
            later(
                "A creature acts at once. Look at each city's philosophers, and rob the rival who "
                "is closest to a metropolis."
            ),
            (PickRival(1),),
            {
                later("Corinth has only one. Athens has three, and needs just one more."): (
                    PickRival,
                ),
                later("You have paid for the Satyr, so use him."): (Done,),
            },
        ),
        Lesson(
            later(
                "That makes four! A metropolis belongs to whoever holds its island, and goes on a "
                "free site if you have one. Choose the better island."
            ),
            (PickIsland("Amorgos"),),
            {later("Delos has no troops, and Athens can reach it."): (PickIsland,)},
        ),
        Lesson(
            later(
                "One metropolis: you are halfway to victory, and Athens is set back. Creatures "
                "grow cheaper each cycle and can turn a game, so read them before you bid."
            ),
            shows=("place", "Amorgos"),
        ),
    ),
)
