"""Standings from the results of finished games."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cyclades_server.protocol.messages import GameResult, Rank
from cyclades_server.protocol.names import distinct, name_key
from cyclades_server.storage.results import Finished, ResultLine, read_results
from cyclades_server.tables.club.careers import Careers

_MEAN, _DEVIATION = 25.0, 25.0 / 3
"""openskill's own for a newcomer."""


class Standings(NamedTuple):
    """The latest games first, and by token the best players first."""

    games: list[GameResult]
    ranks: dict[str, Rank]


class Skill(NamedTuple):
    mean: float = _MEAN
    deviation: float = _DEVIATION

    @property
    def rating(self) -> float:
        """1000 for a newcomer. It is a cautious guess, so one lucky game tops no list."""
        return round(1000 + 40 * (self.mean - 3 * self.deviation), 1)


@dataclass
class _Player:
    name: str = ""
    games: int = 0
    wins: int = 0
    skill: Skill = Skill()  # noqa: RUF009


def standings_in(path: Path, most_games: int) -> Standings:
    games, ranks = standings(read_results(path))
    return Standings(games[:most_games], ranks)


def standings(results: list[ResultLine]) -> Standings:
    games = _games(results)
    people: dict[str, _Player] = defaultdict(_Player)
    for game in games:
        if game.rated:
            _rate(game, [people[seat.token or ""] for seat in game.seats])
    ranks = {}
    namesakes: dict[str, list[str]] = defaultdict(list)
    for token, it in people.items():
        others = namesakes[name_key(it.name)]
        others.append(distinct(it.name, others))
        ranks[token] = Rank(others[-1], it.games, it.wins, it.skill.rating)
    best_first = dict(sorted(ranks.items(), key=lambda it: -it[1].rating))
    return Standings([_described(game) for game in reversed(games)], best_first)


def _games(results: list[ResultLine]) -> list[Finished]:
    """Each once, in the order played, and with the tokens that their people have now."""
    careers, games = Careers(), dict[str, Finished]()
    for result in results:
        careers.add(result)
        if isinstance(result, Finished):
            games.setdefault(result.table, result)
    holders = {place: token for token, places in careers.seats.items() for place in places.items()}
    for table, game in games.items():
        seats = [replace(it, token=holders.get((table, at))) for at, it in enumerate(game.seats)]
        # Results that were stored before tables had terms may call a game with bots rated.
        among_people = len({seat.token for seat in seats} - {None}) == len(seats)
        games[table] = replace(game, seats=seats, rated=game.rated and among_people)
    return sorted(games.values(), key=lambda game: game.at)


def skills_after(skills: list[Skill], places: list[float]) -> list[Skill]:
    """By seat, after a game that they finished in these places, the lowest first."""
    # Imported late: a server needs it only in the worker that does this.
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = model.rate([[model.rating(*it)] for it in skills], ranks=places)
    return [Skill(team[0].mu, team[0].sigma) for team in teams]


def _rate(game: Finished, players: list[_Player]) -> None:
    """A game is a duel for each two seats that ended differently, each worth a part of one.

    Rated as one game with a tie among the losers, a loss beside stronger losers would gain points.
    """
    places = [0 if it.won else 1 + it.resigned for it in game.seats]
    part, after = 1 / (len(players) - 1), [it.skill for it in players]
    for pair in permutations(range(len(players)), 2):
        if places[pair[0]] < places[pair[1]]:
            before = [players[seat].skill for seat in pair]
            for at, old, new in zip(pair, before, skills_after(before, [0, 1]), strict=True):
                moved = zip(after[at], old, new, strict=True)
                after[at] = Skill(*[now + part * (end - start) for now, start, end in moved])
    for player, seat, skill in zip(players, game.seats, after, strict=True):
        player.skill = skill
        player.name, player.games, player.wins = seat.name, player.games + 1, player.wins + seat.won


def _described(game: Finished) -> GameResult:
    names, winners = [it.name for it in game.seats], [it.name for it in game.seats if it.won]
    return GameResult(game.table, game.name, game.at, names, winners, game.rated)
