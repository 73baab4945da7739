"""What there is to show of a battle that is considered, under way or just over."""

from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QLocale

from cyclades_qt.i18n import tr
from cyclades_qt.prompts.model import PlannedAttack
from cyclades_qt.text.players import Players
from cyclades_server.engine import Event, Position, defence
from cyclades_server.engine import events as ev
from cyclades_server.engine.terms import MINOTAUR_STRENGTH

_NEXT_MOVE = (ev.Paid, ev.TurnBegan, ev.CycleBegan, ev.Recruited, ev.CreatureUsed, ev.Offered)


def percent(odds: Fraction) -> str:
    """To a tenth of a percent, and never rounded to a certainty that it is not."""
    tenths = round(odds * 1000)
    if 0 < odds < 1:
        tenths = min(999, max(1, tenths))
    return tr("{n}%").format(n=QLocale().toString(tenths / 10))


@dataclass(frozen=True)
class Sheet:
    """Without `rolled`, the dice are still to come. With an `end`, there are no odds."""

    place: str
    attack: ev.Roll
    defence: ev.Roll
    rolled: bool
    odds: Fraction | None = None
    end: ev.BattleEnded | None = None

    def summary(self, players: Players) -> str:
        if self.odds is not None:
            text = tr("Attacker wins {percent} if nobody retreats")
            return text.format(percent=percent(self.odds))
        if self.end is None or self.end.holder is None:
            return tr("Nobody holds it.")
        won = self.end.holder == self.end.attacker
        text = tr("{city} wins the battle!") if won else tr("{city} holds it.")
        return text.format(city=players[self.end.holder].city_name)


def before_rolling(it: PlannedAttack) -> Sheet:
    held = it.defence
    defenders = ev.Roll(held.seat, 0, held.units, held.bonus, MINOTAUR_STRENGTH * held.minotaur)
    attackers = ev.Roll(it.seat, 0, it.attackers)
    return Sheet(it.place, attackers, defenders, False, held.odds(it.attackers))


class BattleMemory:
    """Follows the history. A finished battle is kept until somebody makes the next move."""

    def __init__(self) -> None:
        self._round: ev.RoundFought | None = None
        self._end: ev.BattleEnded | None = None

    def note(self, event: Event) -> None:
        if isinstance(event, ev.RoundFought):
            self._round = event
        elif isinstance(event, ev.BattleEnded):
            self._end = event
        elif isinstance(event, ev.Attacked) or (self._end and isinstance(event, _NEXT_MOVE)):
            self.forget()

    def forget(self) -> None:
        self._round = self._end = None

    def dismiss(self) -> None:
        if self._end:
            self.forget()

    def sheet(self, position: Position) -> Sheet | None:
        battle, last = position.battle, self._round
        if last and self._end:
            return Sheet(last.place, last.attack, last.defence, True, end=self._end)
        if battle is None:
            return None
        held = defence(position, battle.place)
        now = before_rolling(PlannedAttack(battle.attacker, battle.place, battle.attackers, held))
        return Sheet(last.place, last.attack, last.defence, True, now.odds) if last else now
