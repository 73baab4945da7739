"""The undead and the Necropolis in sentences."""

from dataclasses import dataclass, replace

from cyclades_server.engine import Action, Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import Build, Recruit
from cyclades_server.engine.decisions import Battle, ModuleChoice
from cyclades_server.engine.modules import hades
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.chronicle import Teller
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Company, Wording


@dataclass(frozen=True)
class UndeadForce(Force):
    undead: int

    @property
    def text(self) -> str:
        undead = tr("%n undead fleet(s)", "", self.undead)
        if self.on_land:
            undead = tr("%n undead troop(s)", "", self.undead)
        if self.count <= self.undead:
            return undead
        living = names.units(self.count - self.undead, self.on_land)
        return tr("{living} and {undead}").format(living=living, undead=undead)

    @property
    def pictures(self) -> list[str]:
        return ([f"undead_{self.piece}"] * self.undead + super().pictures)[: self.count]


def choosing_loss(position: Position) -> bool:
    return isinstance(position.decision, ModuleChoice) and position.decision.name == hades.LOSS


class HadesWording(Wording):
    def line(self, event: Event, players: Players, before: Position) -> LogLine | None:
        teller = Teller(players, before)
        match event:
            case ev.Recruited(seat, "troop", island) if hades.under_hades(before):
                return teller.say(tr("{city} raises an undead troop on {place}."), seat, island)
            case ev.Recruited(seat, "fleet", space) if hades.under_hades(before):
                return teller.say(tr("{city} raises an undead fleet in {place}."), seat, space)
            case ev.ModuleEvent(own):
                return _own_line(own, teller)
        return None

    def force(self, position: Position, company: Company, usual: Force) -> Force:
        if isinstance(company, str):
            undead = hades.undead_at(position, company)
        elif isinstance(company, Battle):
            undead = hades.undead_attacking(position)
            # The one who falls stands among them until the player has said which it is.
            usual = replace(usual, count=usual.count + choosing_loss(position))
        else:
            undead = hades.undead_in(position, company)
        return UndeadForce(usual.count, usual.on_land, undead) if undead else usual

    def place(self, position: Position, players: Players, place: str) -> list[str]:
        state, lines = hades.underworld(position), []
        if hades.undead_at(position, place):
            lines.append(tr("The undead leave when this cycle ends."))
        if place == state.necropolis:
            lines.append(
                tr("The Necropolis gains 1 gold for each living troop or fleet that anybody loses.")
            )
        if gold := state.gold_on(place):
            lines.append(tr("%n gold here will go to the island's owner at income.", "", gold))
        return lines

    def income(self, position: Position, seat: int) -> list[str]:
        gold = sum(map(hades.underworld(position).gold_on, position.islands_of(seat)))
        return [tr("The Necropolis will add %n gold to the next.", "", gold)] if gold else []

    def advice(self, action: Action, position: Position) -> str:
        match action:
            case Recruit(_, str(place)) if hades.under_hades(position):
                where = names.place(position.board, place)
                return tr("Raise an undead: {place}").format(place=where)
            case Build(island) if hades.under_hades(position):
                return tr("Build the Necropolis on {place}").format(place=names.island(island))
            case hades.LOSE_UNDEAD:
                return tr("Lose an undead")
            case hades.LOSE_LIVING:
                return tr("Lose a living one")
        return ""

    def step(self, action: Action, god: str | None) -> str:
        match god, action:
            case "hades", Recruit("troop"):
                return tr("an undead troop")
            case "hades", Recruit():
                return tr("an undead fleet")
            case "hades", Build():
                return tr("Necropolis")
        return ""


def _own_line(event: object, teller: Teller) -> LogLine | None:
    say = teller.say
    match event:
        case hades.ThreatRolled((first, second), threat):
            text = tr("The threat of Hades rises by {first} + {second}, to {threat} of {limit}.")
            limit = hades.THREAT_LIMIT
            text = text.format(first=first, second=second, threat=threat, limit=limit)
            return LogLine(text, weight="minor")
        case hades.HadesCame(covered):
            text = tr("Hades comes, in place of {god}!").format(god=names.god(covered))
            return LogLine(text, weight="great")
        # A creature's victims have been told already.
        case hades.UndeadLost(seat, place, count) if teller.position.battle:
            lost = UndeadForce(count, place in teller.position.islands, count)
            return say(tr("{city} loses {units}."), seat, place, units=lost.text)
        case hades.UndeadLeft(seat):
            left = say(tr("The undead of {city} return to the underworld."), seat)
            return replace(left, victim=seat)
        case hades.MetropolisRazed(seat, island):
            text = tr("{city} razes its metropolis on {island}!")
            return replace(say(text, seat, island, island=island), weight="great")
        case hades.NecropolisBuilt(seat, island, previous):
            text = tr("{city} builds the Necropolis on {place}.")
            if previous:
                text = tr("{city} moves the Necropolis from {origin} to {place}.")
            built = say(text, seat, island, origin=names.island(previous or island))
            return teller.taking(built, previous)
        case hades.NecropolisRemoved(island):
            return say(tr("The Necropolis on {place} makes way for the metropolis."), None, island)
        case hades.GoldBuried(island, amount):
            text = tr("The fallen bring {amount} gold to the Necropolis.")
            return replace(say(text, None, island, amount=amount), weight="minor")
        case hades.GoldTaken(seat, island, amount):
            text = tr("{city} takes {amount} gold of the dead from {place}.")
            return teller.taking(say(text, seat, island, amount=amount), island)
    return None
