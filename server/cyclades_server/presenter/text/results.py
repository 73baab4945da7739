"""A server's standings and latest games, as rows of text."""

from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, times
from cyclades_server.presenter.text.tables import dotted
from cyclades_server.protocol.messages import GameResult, Rank, Results
from cyclades_server.storage import CITIES


def rank_titles() -> list[str]:
    return ["#", tr("Name"), tr("Games"), tr("Wins"), tr("Rating")]


def rank_cells(place: int, rank: Rank) -> list[str]:
    name = dotted(names.isolated(rank.name), tr("you") if rank.you else "")
    return [str(place), name, str(rank.games), str(rank.wins), f"{rank.rating:.0f}"]


def game_titles() -> list[str]:
    return [tr("Date"), tr("Table name"), tr("Won by"), tr("Played by")]


def game_cells(game: GameResult) -> list[str]:
    name = dotted(names.isolated(game.name), "" if game.rated else tr("not rated"))
    return [times.day(game.finished), name, _listed(game.winners) or "–", _listed(game.players)]


def note(results: Results) -> str:
    rule = tr("Only tables that were opened as rated count in the standings.")
    return rule if results.games else tr("No game has been finished here yet.")


def _listed(people: list[str]) -> str:
    """A server calls a seat without a name by its city, in English."""
    cities = {city.title(): names.city(city) for city in CITIES}
    return names.listing([cities.get(name) or names.isolated(name) for name in people])
