"""Two attacks on the pupil: one to stand against, and one to retreat from."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    March,
    Retreat,
    Stay,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "defence",
    later("Stand or retreat"),
    later("Read the odds when a rival lands."),
    "fortress",
    lambda: build_game(
        city(Delos=1, Amorgos=isle(2, "fortress"), Ios=3, G5=1, gold=4),
        city(Keros=2, Milos=5, Mykonos=1, F6=1, G3=1, gold=4),
        city(Syros=1, Thera=1, E2=1, K2=1),
        players=3,
        god="ares",
        seat=1,
        then=((0, "zeus"), (2, "apollo")),
        track=("cyclops", "dryad", "sphinx"),
        seed=1,
    ),
    (
        Lesson(
            later(
                "Athens has Ares, and its fleets reach both Amorgos and Ios. Battles on land go as "
                "at sea, and your fortress adds 1 to the defence of Amorgos. Here they come."
            ),
            shows=("place", "Amorgos"),
            then=(March("Keros", "Amorgos", 2),),
        ),
        Lesson(
            later(
                "Athens lost the first round. One attacker is left, against your two troops and a "
                "fortress. Look at the odds: fight on, or retreat?"
            ),
            (Stay(),),
            {
                later(
                    "You are far ahead. A retreat would give Athens the island and its fortress."
                ): (Retreat,)
            },
            then=(Stay(),),
        ),
        Lesson(
            later(
                "Amorgos holds. But Athens can march again for 1 gold, and its main army is on "
                "Milos."
            ),
            shows=("place", "Milos"),
            then=(March("Milos", "Ios", 5),),
        ),
        Lesson(
            later(
                "You lost a troop. Now it is five against two, with no fortress. Troops can "
                "retreat over your fleets to an island of yours. Fight on, or retreat?"
            ),
            (Retreat("Amorgos"),),
            {
                later("You cannot win this battle: you would lose both troops, and Ios as well."): (
                    Stay,
                )
            },
        ),
        Lesson(
            later(
                "Ios is lost, but its two troops are saved, and four now hold Amorgos. Keep a "
                "fleet beside an island in danger: without it there is no way back."
            ),
            shows=("place", "G5"),
        ),
    ),
)
