"""Taking a metropolis by force, in the last turn before a rival would win."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    EndTurn,
    March,
    Recruit,
    Retreat,
    Stay,
)
from cyclades_server.i18n import later

_AT_DELOS = {
    later("Your fleets lead to a metropolis only from Delos. Gather your troops there."): (
        Recruit("troop", "Amorgos"),
    )
}

CHAPTER = Chapter(
    "victory",
    later("Win the game"),
    later("Take a metropolis in the very last turn."),
    "laurel",
    lambda: build_game(
        city(Delos=3, Amorgos=isle(2, metropolis=True), C2=1, G5=1, gold=3),
        city(Mykonos=isle(2, metropolis=True), Milos=isle(4, metropolis=True), E1=1, F1=1, gold=2),
        city(Syros=1, Thera=2, F4=1, K2=1, gold=4),
        players=3,
        god="ares",
        gods=("athena", "ares"),
        track=("cyclops", "dryad", "chiron"),
        cycle=9,
        seed=1,
    ),
    (
        Lesson(
            later(
                "Athens has two metropolises and you have one. But a game is won only when the "
                "cycle ends, and the last turn is yours, with Ares and 3 gold."
            ),
            shows=("rival", 1),
        ),
        Lesson(
            later(
                "Take one of them, and the victory is yours instead. Find the one that you can "
                "reach, and put your free troop where the attack will start."
            ),
            (Recruit("troop", "Delos"),),
            {
                **_AT_DELOS,
                later("Recruit before you march: every troop betters your odds."): (March,),
            },
        ),
        Lesson(
            later(
                "A metropolis defends like a fortress, so be as strong as you can. The march costs "
                "1. What is the best use of your other 2 gold?"
            ),
            (Recruit("troop", "Delos"),),
            {
                **_AT_DELOS,
                later("Recruit before you march: every troop betters your odds."): (March,),
                later("That will not help the attack, and this turn is your last chance."): (
                    Build,
                    BuyCreature,
                ),
            },
        ),
        Lesson(
            later("Five troops, and gold for one march. Make it count."),
            (March("Delos", "Mykonos", 5),),
            {
                later("Only Mykonos wins the game, and all five troops give the best odds."): (
                    March,
                )
            },
        ),
        Lesson(
            later(
                "Athens lost a troop, and has no fleet there to retreat over. Finish the battle."
            ),
            (Stay(),),
            {later("If you retreat, Athens keeps both metropolises and wins."): (Retreat,)},
        ),
        Lesson(
            later(
                "Mykonos is yours, with its metropolis. You have two, and nobody acts after you. "
                "End your turn, and the cycle with it."
            ),
            (EndTurn(),),
        ),
        Lesson(
            later(
                "You have won! Had a rival also owned two, the richer would win. Now try a real "
                "game against easy bots: there, Hint gives advice and F1 opens the rules."
            ),
        ),
    ),
)
