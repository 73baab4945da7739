"""A chapter of the tutorial: one cycle with Hades, from his coming to the gold of the dead."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson, Teaching, offers
from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import (
    Build,
    EndTurn,
    March,
    Offer,
    PickIsland,
    Recruit,
    Retreat,
    Stay,
)
from cyclades_server.engine.modules.hades import LOSE_LIVING, LOSE_UNDEAD, Underworld
from cyclades_server.i18n import later

_CHAPTER = Chapter(
    "hades",
    later("Call on Hades"),
    later("An optional module: the undead and the Necropolis."),
    "hades",
    lambda: build_game(
        city(Syros=2, Delos=1, C1=1, gold=6),
        city(Mykonos=2, Keros=1, F6=1),
        city(Thera=1, Milos=1, K2=1),
        players=3,
        god="athena",
        track=("cyclops", "dryad", "chiron"),
        modules=("hades",),
        states={"hades": Underworld(threat=7)},
        seed=23,
    ),
    (
        Lesson(
            later(
                "With the Hades option, two dice raise the threat track above the gods in every "
                "cycle. It stands at 7, and at 9 he comes. End your turn, and watch the roll."
            ),
            (EndTurn(),),
            guided=True,
        ),
        Lesson(
            later(
                "Hades covers the last open god, for this cycle only. Bid for him as for any "
                "other: offer 3."
            ),
            (Offer("hades", 3),),
            {later("Offer exactly 3, and keep the rest for his turn."): offers("hades")},
            then=(Offer("zeus", 1), Offer("apollo"), EndTurn()),
        ),
        Lesson(
            later(
                "He raises undead troops and fleets in any mix, and the first is free. Raise a "
                "fleet that joins Syros to Mykonos."
            ),
            (Recruit("fleet", "D3"), Recruit("fleet", "C2")),
            {later("Look for a sea space that touches both Syros and Mykonos."): (Recruit,)},
        ),
        Lesson(
            later("Under Hades, the living move only with the undead. Raise a troop on Syros."),
            (Recruit("troop", "Syros"),),
        ),
        Lesson(
            later(
                "The Necropolis gains 1 gold for every living piece that anybody loses, but it "
                "takes an island's metropolis site. A battle is coming: build it on Delos."
            ),
            (Build("Delos"),),
            {later("Keep the two plots of Syros for buildings."): (Build,)},
        ),
        Lesson(
            later(
                "The numbers under the board set how many of each kind go. Attack Mykonos with "
                "all three troops."
            ),
            (March("Syros", "Mykonos", 3),),
            {later("Take both living troops and the undead one."): (March,)},
            guided=True,
        ),
        Lesson(
            later("A tie: each side loses one. You have both kinds, so you choose. Who falls?"),
            (LOSE_UNDEAD,),
            {
                later("That would earn 1 gold, but a living troop is yours for good."): (
                    LOSE_LIVING,
                )
            },
        ),
        Lesson(
            later("Athens's fallen troop put 1 gold on the Necropolis. It is two against one."),
            (Stay(),),
            {later("The odds are well on your side."): (Retreat,)},
        ),
        Lesson(
            later(
                "Mykonos is yours, and the Necropolis holds 2 gold. End your turn: the undead "
                "leave with the cycle, and that gold comes with your income."
            ),
            (EndTurn(),),
            then=(PickIsland("Thera"),),
        ),
        Lesson(
            later(
                "The undead are gone, but the island and the Necropolis stay. Switch Hades on when "
                "you set up a game, with free placement and his creatures if you like."
            ),
            shows=("place", "Delos"),
        ),
    ),
)


class HadesTeaching(Teaching):
    chapters = (_CHAPTER,)
