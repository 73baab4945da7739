"""A battle at sea, to cut a rival's chain of fleets."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson
from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    Done,
    Recruit,
    Retreat,
    Sail,
    Stay,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "sea",
    later("Fight at sea"),
    later("Gather your fleets and stop an invasion."),
    "poseidon",
    lambda: build_game(
        city(Delos=1, Amorgos=1, B2=2, C2=1, G5=1, gold=3),
        city(Mykonos=1, Milos=1, D4=1, F1=1),
        city(Syros=isle(4, "port"), Thera=1, C1=2, K2=1),
        players=3,
        god="poseidon",
        then=((2, "ares"), (1, "apollo")),
        track=("cyclops", "dryad", "chiron"),
        seed=1,
    ),
    (
        Lesson(
            later(
                "Corinth acts next, with Ares. Its four troops on Syros can cross its two fleets "
                "to Delos, where you have one. But Poseidon is higher in the column, so you strike "
                "first."
            ),
            shows=("place", "Syros"),
        ),
        Lesson(
            later("Numbers win battles. Add your free fleet to your largest stack."),
            (Recruit("fleet", "B2"),),
            {later("Your largest stack is the two fleets next to Delos."): (Recruit, Sail)},
        ),
        Lesson(
            later(
                "A voyage has three steps, and can pick up fleets on the way. Sail all three to "
                "your lone fleet next to Delos."
            ),
            (Sail("B2", "C2", 3),),
            {later("Gather first: take all three fleets one step, to the fourth."): (Sail,)},
            guided=True,
        ),
        Lesson(
            later(
                "Each round, both sides add a die of 0 to 3 to their fleets, and the port on Syros "
                "gives Corinth 1 more. The lower total loses a fleet; on a tie both do. Attack!"
            ),
            (Sail("C2", "C1", 4),),
            {
                later(
                    "Attack Corinth's two fleets, and with all four: each one adds 1 to your total."
                ): (Sail, Done)
            },
            then=(Stay(),),
        ),
        Lesson(
            later(
                "Corinth lost a fleet and chose to stay. After each round the defender may "
                "retreat, and then the attacker. It is four against one: what do you do?"
            ),
            (Stay(),),
            {later("One fleet is enough to carry Corinth's troops to Delos."): (Retreat,)},
        ),
        Lesson(
            later(
                "The sea is yours. A port adds 1 to your defence on every space around its island. "
                "Build one where it guards these four fleets."
            ),
            (Build("Delos"),),
            {later("A port on Amorgos guards only the sea around Amorgos."): (Build,)},
        ),
        Lesson(
            later(
                "With no chain of fleets, Corinth's army cannot march to Delos. Fleets never take "
                "an island, but they decide who can reach one."
            ),
            shows=("place", "Syros"),
        ),
    ),
)
