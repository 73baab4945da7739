"""What a screen reader is told of the events on the table, beside the prompts and the recap."""

from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.presenter.story.battle_sheet import as_rolled
from cyclades_server.presenter.story.moments import moment, viewer
from cyclades_server.presenter.text.chronicle import lines
from cyclades_server.presenter.text.players import Players


def commentary(event: Event, players: Players, before: Position, staged: bool) -> list[str]:
    """An event that is `staged` was animated, and the stage speaks for itself.

    A rival's ordinary moves are left to the recap, which picks those that matter.
    """
    if great := moment(event, players, before, viewer(players)):
        return [] if staged else [f"{great.title} {great.detail}".strip()]
    battle = before.battle
    fighting = battle and any(
        it is not None and players[it].mine for it in (battle.attacker, battle.defender)
    )
    match event:
        case ev.RoundFought() if fighting and not staged:
            return [as_rolled(before, event).spoken(players)]
        case ev.BattleEnded():
            told = bool(fighting)
        case ev.Offered(seat):
            told = not players[seat].mine
        case _:
            told = isinstance(event, ev.GodsRevealed)
    return [it.text for it in lines(event, players, before)] if told else []
