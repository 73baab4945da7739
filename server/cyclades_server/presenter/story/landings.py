"""The landings that threaten an island, in words."""

from fractions import Fraction

from cyclades_server.analysis.landings import landings
from cyclades_server.engine import Position
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.hooks import ModuleHooks
from cyclades_server.presenter.story.moments import Mood
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.odds import percent
from cyclades_server.presenter.text.players import Players

_SENTENCES = {
    "ares": later("With Ares, {city} can land {units} from {origin}."),
    "pegasus": later("With the Pegasus, {city} can land {units} from {origin}."),
}


class LandingWords(ModuleHooks):
    """The words of a rules module that has its own way to land."""

    FILE = "landings"
    sentence = ""
    """With gaps for the {city}, its {units} and their {origin}."""

    def caveats(self, position: Position) -> list[str]:
        """Why an island that nobody can land on may still not be safe."""
        return []


def described(position: Position, players: Players, island: str) -> list[str]:
    owner = position.islands[island].owner
    mine = owner is not None and players[owner].mine
    chance = tr("Chance to take it: {percent}.")
    if mine:
        chance = tr("Your chance to hold it: {percent}.")
    lines = []
    for landing in landings(position, island):
        sentence = _SENTENCES.get(landing.by) or LandingWords.of_module(landing.by)[0].sentence
        units, origin = names.units(landing.troops, on_land=True), names.island(landing.route[0])
        text = tr(sentence).format(city=players[landing.seat].city_name, units=units, origin=origin)
        odds = percent(1 - landing.odds if mine else landing.odds, 0)
        lines.append(f"{text} {chance.format(percent=odds)}")
    caveats = [line for module in LandingWords.of(position) for line in module.caveats(position)]
    return lines or [tr("No rival can land here as the fleets stand."), *caveats]


def odds_tag(
    position: Position, players: Players, island: str, falls: Fraction
) -> tuple[str, Mood]:
    """An island's chance in a few words, and what it is to the viewer."""
    owner = position.islands[island].owner
    here = [seat for seat, player in enumerate(players) if player.mine]
    # At a shared computer, "you" is whoever must decide.
    if owner in here and (len(here) == 1 or owner == position.to_move):
        text = tr("you hold {percent}").format(percent=percent(1 - falls, places=0))
        return text, "bad" if 2 * falls > 1 else "good"
    return tr("falls {percent}").format(percent=percent(falls, places=0)), "neutral"
