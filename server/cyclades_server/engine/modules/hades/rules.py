"""The god, his coming and going (rules 12.1, 12.2 and 12.7), and the module's manifest."""

from collections.abc import Iterator, Mapping

from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import Action, Build, March, Sail
from cyclades_server.engine.decisions import Decision, Turn
from cyclades_server.engine.modules.hades import necropolis, undead
from cyclades_server.engine.modules.hades import state as own
from cyclades_server.engine.modules.hades.state import HADES, THREAT_LIMIT, Underworld, underworld
from cyclades_server.engine.position import Position
from cyclades_server.engine.rulebook import Places
from cyclades_server.engine.rules.dispatch import ChoiceRules
from cyclades_server.engine.rules.gods import GodRules
from cyclades_server.engine.ruleset import Module
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import DIE, GREAT_GODS, Piece
from cyclades_server.i18n import later


class HadesGod(GodRules):
    """Rules 12.3, 12.4 and 12.8."""

    pieces = ("troop", "fleet")
    prices = (0, 1, 2, 3, 4)
    special = (Sail, March)

    def reserve(self, position: Position, seat: int, piece: Piece) -> int:
        return undead.undead_reserve(position, piece)

    def building_sites(self, position: Position, islands: list[str]) -> list[str]:
        return [it for it in islands if it != underworld(position).necropolis]

    def build(self, state: State, seat: int, island: str) -> None:
        necropolis.build(state, seat, island)


def under_hades(position: Position) -> bool:
    turn = position.turn
    return turn is not None and turn.god == HADES


class Hades(Module):
    name = HADES
    gods: Mapping[str, GodRules] = {HADES: HadesGod()}
    choices: Mapping[str, ChoiceRules] = {undead.LOSS: undead.ChooseLoss()}
    events = (
        *(own.ThreatRolled, own.HadesCame),
        *(own.UndeadRaised, own.UndeadMoved, own.UndeadLost, own.UndeadLeft),
        *(own.MetropolisRazed, own.NecropolisBuilt, own.NecropolisRemoved),
        *(own.GoldBuried, own.GoldTaken),
    )
    state = Underworld
    reasons: Mapping[str, str] = {
        "needs_undead": later("Under Hades, every move must take at least one undead."),
        "undead_not_sold": later("The Sphinx does not buy the undead."),
        "undead_not_lured": later("The undead do not answer the Siren."),
        "necropolis_there": later("The Necropolis stands there."),
    }

    def covered_sites(self, position: Position) -> Places:
        island = underworld(position).necropolis
        return () if island is None else (island,)

    def covered_gods(self, position: Position) -> tuple[str, ...]:
        god = underworld(position).covered
        return () if god is None else (god,)

    def lent_pieces(self, position: Position, seat: int, on_land: bool) -> int:
        if seat != undead.undead_seat(position):
            return 0
        return own.MOST_UNDEAD - undead.undead_reserve(position, "troop" if on_land else "fleet")

    def stage(self, position: Position) -> None:
        own.change(position, undead=tuple(sorted(underworld(position).undead)))
        if HADES in position.gods:
            position.gods = (*[it for it in position.gods if it != HADES], HADES)
            if underworld(position).covered is None:
                closed = [it for it in GREAT_GODS if it not in position.gods]
                own.change(position, covered=closed[0] if closed else None)

    def advance(self, state: State) -> bool:
        position = state.position
        places, seat = underworld(position).undead, undead.undead_seat(position)
        if not places or seat is None or position.queue:
            return False
        state.announce(own.UndeadLeft(seat, places))
        return True

    def after(self, state: State, event: ev.Event) -> None:
        position = state.position
        # Much faster than `match`, and every event comes through here.
        if type(event) is ev.Moved or type(event) is ev.Attacked or type(event) is ev.Retreated:
            undead.after_move(state, event)
        elif type(event) is ev.RoundFought:
            undead.after_round(state, event)
        elif type(event) is ev.PiecesLost and event.place is not None:
            undead.after_loss(state, event, event.place)
        elif type(event) is ev.Recruited and event.place is not None and under_hades(position):
            state.announce(own.UndeadRaised(event.seat, event.place))
        elif type(event) is ev.MetropolisFounded and event.island in self.covered_sites(position):
            state.announce(own.NecropolisRemoved(event.island))
        elif type(event) is ev.CycleBegan:
            dice = state.chance.pick(DIE), state.chance.pick(DIE)
            threat = min(THREAT_LIMIT, underworld(position).threat + sum(dice))
            state.announce(own.ThreatRolled(dice, threat))
        elif type(event) is ev.GodsRevealed:
            if underworld(position).threat == THREAT_LIMIT:
                state.announce(own.HadesCame(event.gods[-1]))
            necropolis.pay_owners(state)

    def revise(
        self, position: Position, decision: Decision, gold: int, actions: list[Action]
    ) -> list[Action]:
        if not under_hades(position):
            return actions
        every = [it for action in actions for it in undead.mixes(position, action)]
        return [it for it in every if not undead.refusal(position, decision, it)]

    def refusal(
        self, position: Position, decision: Decision, gold: int, action: Action
    ) -> str | None:
        if isinstance(decision, Turn) and isinstance(action, Build):
            in_the_way = action.island in self.covered_sites(position) and (
                under_hades(position) or position.free_plot(action.island) is None
            )
            return "necropolis_there" if in_the_way else None
        return undead.refusal(position, decision, action) if under_hades(position) else None

    def problems(self, position: Position, gold: Mapping[int, int]) -> Iterator[str]:
        below, gods = underworld(position), position.gods
        if not 0 <= below.threat < THREAT_LIMIT:
            yield f"the threat track cannot rest at {below.threat}"
        if HADES in gods[:-1] or (HADES in gods) != (below.covered is not None):
            yield "Hades is in the column when he covers its last god, and only then"
        if below.covered is not None and below.covered not in set(GREAT_GODS) - set(gods):
            yield f"Hades cannot cover {below.covered!r}"
        turns = [it for it in (position.turn, *position.queue) if it and it.god != "apollo"]
        for turn in turns:
            bid = position.offerings.get(HADES)
            if turn.god == HADES and not (turn is turns[-1] and bid and bid.seat == turn.seat):
                yield "the turn of Hades is the last under a great god, and is his bidder's"
        if not position.cycle and below != Underworld():
            yield "Hades has stirred before cycle 1"
        yield from undead.problems(position)
        yield from necropolis.problems(position)
