"""The guided game's script: what the coach says and points at, and what the two rivals do.

It is an ordinary three-player game. `SEED` was searched for so that the gods, the Satyr and the
dice come as the script needs them; a test plays it through, and fails if a rule change upsets it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cyclades_qt.i18n import later
from cyclades_qt.prompts.model import Key
from cyclades_server.engine import Action, Options, Position
from cyclades_server.engine.actions import Offer, PickIsland, Recruit, Stay
from cyclades_server.engine.terms import God

SEED = 3781
OPTIONS = Options(metropolises=3)
NEXT: Key = ("coach", "next")
_WANTED: dict[int, God] = {1: "athena", 2: "poseidon", 4: "ares", 5: "zeus", 6: "athena"}
"""The god that the rivals leave to the pupil in each cycle."""
_OUT_OF_THE_WAY = ("Milos", "Thera", "H1")


@dataclass(frozen=True)
class Lesson:
    """`key` is the click that ends it. For `NEXT`, `shows` is what the arrow points at."""

    text: str
    key: Key = NEXT
    shows: Key | None = None


_END_TURN = later("That is all for now. End your turn.")
_BUILD_HERE = later("Put it on Amorgos, which has room for four buildings.")
_END, _BUILD, _RECRUIT = ("button", "end"), ("button", "build"), ("button", "recruit")
_AMORGOS, _DELOS = ("place", "Amorgos"), ("place", "Delos")

LESSONS = (
    Lesson(
        later(
            "Welcome! You lead Sparta, in red, from the islands of Delos and Amorgos. Cities race "
            "to own metropolises: two usually win, and in this longer game three."
        ),
        shows=_DELOS,
    ),
    Lesson(
        later(
            "Each cycle, every horn of plenty on your islands pays you 1 gold. Here is your gold, "
            "which only you can see. Point at anything to have it explained."
        ),
        shows=("rival", 0),
    ),
    Lesson(
        later(
            "All you can do in a cycle comes from one god, and each god helps only the highest "
            "bidder. Cities offer in the order shown under the gods, and you are first: "
            "offer 1 gold to Ares."
        ),
        ("offer", "ares", 1),
    ),
    Lesson(
        later(
            "Outbid! That costs you nothing, but you must turn to a different god. You can do "
            "the same to a rival by offering more. For now, offer 1 to Athena."
        ),
        ("offer", "athena", 1),
    ),
    Lesson(
        later(
            "Athena has given you a philosopher. Four philosophers found a metropolis, "
            "so pay 4 gold for a second."
        ),
        _RECRUIT,
    ),
    Lesson(_END_TURN, _END),
    Lesson(
        later("A new cycle, and other gods are listening. Offer 1 to Poseidon, lord of the sea."),
        ("offer", "poseidon", 1),
    ),
    Lesson(
        later("Your first recruit of a turn is free. Launch a fleet here, next to Delos."),
        ("place", "A1"),
    ),
    Lesson(later("Sailing up to three steps costs 1 gold. Click your new fleet."), ("place", "A1")),
    Lesson(
        later("Sail to this trade route. It pays 1 gold a cycle while your fleet is there."),
        ("place", "A2"),
    ),
    Lesson(later("You have two steps left, but this is the place. Stop here."), ("button", "done")),
    Lesson(
        later(
            "The second way to a metropolis is four different buildings, one from each great god. "
            "Poseidon's is the port, which also helps your fleets defend."
        ),
        _BUILD,
    ),
    Lesson(_BUILD_HERE, _AMORGOS),
    Lesson(_END_TURN, _END),
    Lesson(
        later(
            "Your purse is light. Apollo is free and has room for everyone: you do nothing "
            "that turn, but you save gold and gain a little more."
        ),
        ("offer", "apollo", 0),
    ),
    Lesson(
        later("The first to reach Apollo also makes an island richer for good. Choose Delos."),
        _DELOS,
    ),
    Lesson(later("Now you can afford a war. Offer 1 to Ares."), ("offer", "ares", 1)),
    Lesson(later("Ares gives troops. Put the free one on Delos."), _DELOS),
    Lesson(later("More troops cost gold. Recruit another for 2."), _RECRUIT),
    Lesson(later("Put it on Delos too."), _DELOS),
    Lesson(
        later(
            "Troops cross the sea only over a chain of your own fleets. One of yours joins Delos "
            "to Syros. Choose March."
        ),
        ("button", "move"),
    ),
    Lesson(later("Click your troops on Delos. In your own games you can also drag them."), _DELOS),
    Lesson(later("All three will go. Click Syros, which Corinth defends."), ("place", "Syros")),
    Lesson(
        later(
            "In each round both sides add a die, from 0 to 3, to their troops. The lower total "
            "loses one, and then either side may retreat. The odds are good: attack!"
        ),
        ("button", "yes"),
    ),
    Lesson(
        later(
            "Syros is yours, with its income. Delos stays yours even without troops. Now build "
            "Ares's fortress, which adds 1 to an island's defence."
        ),
        _BUILD,
    ),
    Lesson(_BUILD_HERE, _AMORGOS),
    Lesson(_END_TURN, _END),
    Lesson(later("One great god is still new to you. Offer 1 to Zeus."), ("offer", "zeus", 1)),
    Lesson(
        later(
            "Zeus has given you a priest, who takes 1 gold off every later offering. "
            "Build his temple, which takes 1 off a creature each cycle."
        ),
        _BUILD,
    ),
    Lesson(_BUILD_HERE, _AMORGOS),
    Lesson(
        later(
            "Under any great god you may call creatures. They act at once, and grow cheaper "
            "each cycle. Call the Satyr, who steals a philosopher."
        ),
        ("card", "satyr"),
    ),
    Lesson(later("Choose the rival who loses a philosopher."), ("rival", 1)),
    Lesson(_END_TURN, _END),
    Lesson(
        later("You have three philosophers and three kinds of building. Offer 1 to Athena."),
        ("offer", "athena", 1),
    ),
    Lesson(
        later("Your fourth philosopher has come, and the four found a metropolis. Choose Delos."),
        _DELOS,
    ),
    Lesson(later("Now build Athena's university, the fourth kind of building."), _BUILD),
    Lesson(_BUILD_HERE, _AMORGOS),
    Lesson(
        later("The four buildings make way for your second metropolis. Found it on Amorgos."),
        _AMORGOS,
    ),
    Lesson(
        later(
            "You know the game! Own a third metropolis when a cycle ends, and you win. Guard "
            "the ones you have, for they can be conquered. Hint gives advice, and F1 the rules."
        )
    ),
)


def rival_action(position: Position, actions: Sequence[Action]) -> Action:
    """The rivals outbid the pupil once, take what is free, and otherwise keep out of the way."""
    seat = position.to_move
    for action in actions:
        match action:
            case Offer(god) if god != "apollo":
                standing = position.offerings.get(god)
                if position.cycle == 1 and god == "ares":
                    if standing and standing.seat == 0:
                        return action
                elif not standing and god != _WANTED.get(position.cycle):
                    return action
            case Recruit("troop" | "fleet", str(place)) if position.turn:
                if not position.turn.recruited and place in _OUT_OF_THE_WAY:
                    return action
            case PickIsland(island) if position.islands[island].owner == seat:
                return action
            case Stay():
                return action
    return actions[-1]
