"""Where a turn under Hades could land, raising the fleets that its chain lacks."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from cyclades_server.bots.wins.bridges import cheapest_chain
from cyclades_server.engine import Position, god_rules
from cyclades_server.engine.modules.hades import HADES, THREAT_LIMIT, undead_at, underworld
from cyclades_server.engine.rules.conquest import may_land
from cyclades_server.engine.terms import DIE
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.story.landings import Landings, Way

BY_HADES = later("With Hades, {city} can land {units} from {origin}.")


def chance_to_come(threat: int) -> Fraction:
    """On the next roll."""
    rolls = [sum(dice) for dice in product(DIE, DIE)]
    return Fraction(sum(threat + it >= THREAT_LIMIT for it in rolls), len(rolls))


class HadesLandings(Landings):
    def ways(self, position: Position, seat: int, island: str) -> Iterator[Way]:
        """With the one undead troop that a march needs, as Ares is given only his free one."""
        if not _may_have_him(position, seat) or not may_land(position, seat, island):
            return

        def lacking(space: str) -> int:
            fleets = position.fleets.get(space)
            return fleets is None or fleets.count == undead_at(position, space)

        held, longest = position.rules.held_islands(position), len(position.board.seas)
        for base in position.islands_of(seat):
            chain = cheapest_chain(position, seat, base, island, longest, lacking)
            recruits = sum(map(lacking, chain)) + 1
            if chain and base not in held and recruits <= len(god_rules(HADES).prices):
                troops = position.islands[base].troops + (not undead_at(position, base))
                yield Way(troops, (base, *chain, island), BY_HADES)

    def caveats(self, position: Position) -> list[str]:
        text = tr("But Hades may come next cycle, and raise the fleets that are lacking.")
        return [text] if chance_to_come(underworld(position).threat) else []


def _may_have_him(position: Position, seat: int) -> bool:
    """In what is left of this cycle."""
    if position.phase == "offerings":
        markers = 2 if len(position.players) == 2 else 1
        return HADES in position.gods and position.apollo.count(seat) < markers
    return any(it and (it.seat, it.god) == (seat, HADES) for it in (position.turn, *position.queue))
