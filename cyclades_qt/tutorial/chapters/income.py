"""Where gold comes from: Apollo, prosperity and trade routes."""

from cyclades_qt.tutorial.lessons import Chapter, Lesson, offers
from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import (
    Done,
    EndTurn,
    Offer,
    PickIsland,
    Recruit,
    Sail,
)
from cyclades_server.i18n import later

CHAPTER = Chapter(
    "income",
    later("Fill your purse"),
    later("Pray to Apollo and hold trade routes."),
    "apollo",
    lambda: build_game(
        city(Delos=1, Amorgos=1, B2=1, G5=1, gold=1),
        city(Mykonos=1, Milos=1, D4=1, F1=1, gold=6),
        city(Syros=1, Thera=1, F4=1, K2=1, gold=6),
        players=3,
        god=None,
        gods=("ares", "athena"),
        order=(1, 2, 0),
        track=("giant", "dryad", "siren"),
        seed=1,
    ),
    (
        Lesson(
            later(
                "The richer city gets the god it wants, so gold is power. You have just 1, and an "
                "income of 2. Watch your rivals bid."
            ),
            shows=("rival", 0),
            then=(Offer("ares", 2), Offer("athena", 2)),
        ),
        Lesson(
            later(
                "You cannot outbid either of them. One god asks for nothing and has room for "
                "everyone. Find him."
            ),
            (Offer("apollo"),),
            then=(Recruit("troop", "Milos"), EndTurn(), EndTurn()),
        ),
        Lesson(
            later(
                "Under Apollo you do nothing else, but he gave you 1 gold. The first to reach him "
                "also adds a horn of plenty to an island, for good. Choose one."
            ),
            (PickIsland("Delos"), PickIsland("Amorgos")),
            {later("A horn pays whoever owns the island. Choose one of yours."): (PickIsland,)},
        ),
        Lesson(
            later(
                "You acted last, so you offer first, with 5 gold. Fleets can earn gold too. Bid "
                "for the god of fleets, and keep at least 1 to sail with."
            ),
            offers("poseidon", 1, 4),
            {
                later("You would have Poseidon, and no gold left to sail with."): offers(
                    "poseidon"
                ),
                later("That god has no fleets. Each god's card says what he gives."): (Offer,),
            },
            then=(Offer("zeus", 1), Offer("apollo")),
        ),
        Lesson(
            later(
                "A trade route is a dotted ring with a horn, and pays 1 a cycle to the fleet on "
                "it. An empty one lies off your own shore. Recruit your free fleet there."
            ),
            (Recruit("fleet", "F7"),),
            {later("That is no trade route. Look for the empty ring next to Amorgos."): (Recruit,)},
        ),
        Lesson(
            later(
                "One more route is free, at the top of the map. Sailing up to three steps costs 1 "
                "gold. Click your nearest fleet, then that route."
            ),
            (Sail("B2", "A2", 1),),
            {
                later("Take the fleet next to Delos to the empty ring at the top of the map."): (
                    Sail,
                    Recruit,
                )
            },
        ),
        Lesson(
            later("You have two steps left, but this is the place. Stop here."),
            (Done(),),
            {later("A route pays only while your fleet stays on it."): (Sail,)},
            guided=True,
        ),
        Lesson(
            later(
                "Your income has grown from 2 to 5. Gold that you do not spend is kept, so a quiet "
                "cycle now can win the auction that matters later."
            ),
            shows=("rival", 0),
        ),
    ),
)
