"""Seeing that a rival is about to win, and denying them the god."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson, offers
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    EndTurn,
    Offer,
    PickIsland,
    Recruit,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "threat",
    later("Stop a rival's win"),
    later("See the danger, and pay what it takes."),
    "swords",
    lambda: build_game(
        city(Delos=2, Amorgos=isle(1, "port"), Ios=1, C2=1, G5=1, gold=8),
        city(Mykonos=1, Milos=isle(3, metropolis=True), D4=1, F1=1, gold=5, philosophers=3),
        city(Syros=isle(2, "fortress"), Thera=1, F4=1, K2=1, gold=3),
        players=3,
        god=None,
        gods=("athena", "poseidon"),
        order=(2, 0, 1),
        track=("medusa", "kraken", "chiron"),
        cycle=7,
        open_gold=True,
    ),
    (
        Lesson(
            later(
                "Before you bid, look at your rivals. Athens has a metropolis and three "
                "philosophers. Gold lies open in this chapter; in a real game, you judge it from "
                "income and spending."
            ),
            shows=("rival", 1),
            then=(Offer("poseidon", 1),),
        ),
        Lesson(
            later(
                "One god would win Athens the game, and Athens offers after you. Take that god, "
                "with the lowest offer that Athens cannot beat."
            ),
            (Offer("athena", 5),),
            {
                later(
                    "Athens has 5 gold and would outbid you, and you could not bid straight back."
                ): offers("athena", 1, 4),
                later(
                    "That works, but wastes gold: Athens must offer more than you, and has only 5."
                ): offers("athena"),
                later(
                    "Then Athens takes Athena, whose free philosopher founds a second metropolis."
                ): (Offer,),
            },
            then=(Offer("apollo"),),
        ),
        Lesson(
            later(
                "Athens could not offer 6, and went to Apollo. A god can be worth a high offer "
                "only to keep a rival away. End your turn."
            ),
            (EndTurn(),),
            guided=True,
            then=(Recruit("fleet", "K2"), EndTurn(), PickIsland("Milos")),
        ),
        Lesson(
            later(
                "The cycle is over and Athens has not won. But it is richer than you now, so you "
                "have only bought time: to steal a philosopher, or to take that metropolis."
            ),
            shows=("place", "Milos"),
        ),
    ),
)
