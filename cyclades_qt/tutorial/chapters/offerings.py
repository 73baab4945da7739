"""A whole cycle: the auction, the order of turns, and a first island."""

from cyclades_qt.tutorial.lessons import NOT_APOLLO, Chapter, Lesson, offers
from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import (
    EndTurn,
    March,
    Offer,
    PickIsland,
    Recruit,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "offerings",
    later("Win a god's favour"),
    later("Outbid your rivals and claim an island."),
    "ares",
    lambda: build_game(
        city(Delos=1, Amorgos=1, C2=1, G5=1, gold=7),
        city(Mykonos=1, Milos=1, D4=1, F1=1, gold=7),
        city(Syros=1, Thera=1, F4=1, K2=1, gold=7),
        players=3,
        god=None,
        gods=("ares", "athena"),
        order=(2, 0, 1),
        track=("giant",),
        cycle=1,
    ),
    (
        Lesson(
            later(
                "Welcome! You lead Sparta, in red, from Delos and Amorgos. The game goes in "
                "cycles: own two metropolises when one ends, and you win. You can found them, or "
                "take them from a rival."
            ),
            shows=("place", "Delos"),
        ),
        Lesson(
            later(
                "Gods, troops and buildings all cost gold. You have 7, which your rivals cannot "
                "see. Each horn of plenty on your islands pays 1 more every cycle, and Delos has "
                "two."
            ),
            shows=("rival", 0),
            then=(Offer("athena", 1),),
        ),
        Lesson(
            later(
                "What you can do in a cycle depends on your god, and each god serves only the "
                "highest bidder. Ares moves troops, and the rich island of Ios lies empty. Offer 1 "
                "to Ares."
            ),
            (Offer("ares", 1),),
            {later("Begin with 1 to Ares, and see what comes of it."): (Offer,)},
            guided=True,
            then=(Offer("ares", 2),),
        ),
        Lesson(
            later(
                "Athens outbid you: an offer of 1 is cheap to beat. You pay nothing, but must turn "
                "to another god. Do the same to Corinth, as cheaply as you can."
            ),
            (Offer("athena", 2),),
            {
                later("Corinth offers only 1, so 2 is enough to take Athena."): offers("athena"),
                NOT_APOLLO: (Offer("apollo"),),
            },
            then=(Offer("ares", 3), Offer("athena", 3)),
        ),
        Lesson(
            later(
                "Corinth pushed Athens off Ares, and Athens pushed you off Athena, so you may go "
                "back to Ares. Offer enough to put your rivals off, but keep 1 gold for the march."
            ),
            (Offer("ares", 5), Offer("ares", 4), Offer("ares", 6)),
            {
                later("You would have Ares, and no gold left to march with."): offers("ares"),
                NOT_APOLLO: (Offer("apollo"),),
            },
            then=(Offer("apollo"),),
        ),
        Lesson(
            later(
                "Corinth gave up, and the offers are paid. Turns go down the column of gods, and "
                "Ares is on top, so you act first. Your first troop is free: put it on Amorgos."
            ),
            (Recruit("troop", "Amorgos"),),
            {later("Ios is next to Amorgos, so that is where you need the troop."): (Recruit,)},
            guided=True,
        ),
        Lesson(
            later(
                "Troops cross the sea only over your own fleets, and an island with no defender "
                "falls without a fight. Claim Ios: click your troops, then where they land."
            ),
            (March("Amorgos", "Ios", 2), March("Amorgos", "Ios", 1)),
            {later("That island is defended. Ios pays more, and nobody guards it."): (March,)},
        ),
        Lesson(
            later(
                "Ios is yours, with its two horns. An island stays yours even with no troops on "
                "it, until a rival lands there. Now end your turn."
            ),
            (EndTurn(),),
            guided=True,
            then=(EndTurn(), PickIsland("Syros")),
        ),
        Lesson(
            later(
                "A new cycle, and your income has doubled to 4. See the order under the gods: it "
                "is the last turns in reverse. You acted first, so you offer last, knowing the "
                "others' bids."
            ),
        ),
    ),
)
