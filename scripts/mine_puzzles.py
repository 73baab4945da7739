"""Mine puzzles from games between bots, and write the collection that the window ships.

Each turn is made the last of its cycle, and its player gets just the gold that a sure win takes.
It is kept if the normal bot, which makes whichever move looks best, can then fail to win.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from cyclades_resources import PUZZLES
from cyclades_server.analysis.puzzles import ideas, proof
from cyclades_server.analysis.puzzles.making import as_last_turn, has_a_rival_winner, puzzle_of
from cyclades_server.analysis.puzzles.puzzle import Puzzle, write_puzzles
from cyclades_server.bots import arena, make_bot
from cyclades_server.bots.tactics import Move
from cyclades_server.engine import Action, Event, Game, View, setup_view
from cyclades_server.engine.actions import EndTurn
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.events import TurnBegan
from cyclades_server.storage import read_save

_MOST_GOLD = 12
"""A turn that needs more is seldom met in play."""
_MOST_ACTIONS = 16

Played = tuple[str, View, list[list[Event]]]
"""A game's name, its start, and the events of each step."""


def self_play(games: int) -> Iterator[Played]:
    for number in range(games):
        players = (4, 3, 5, 4, 2)[number % 5]
        told = arena.play(["normal"] * players, "puzzles", number, keep=True).transcript
        assert told is not None
        yield f"game-{number}", setup_view(players), [told.opening, *(it[2] for it in told.steps)]


def saved(paths: Iterable[Path]) -> Iterator[Played]:
    for path in paths:
        save = read_save(path)
        yield path.stem, save.start, [it.events for it in save.history]


def mine(source: str, view: View, steps: list[list[Event]]) -> Iterator[Puzzle]:
    for events in steps:
        view = view.after(events)
        position, turn = view.position, view.position.decision
        begun = isinstance(turn, Turn) and any(isinstance(it, TurnBegan) for it in events)
        if not turn or not begun or not 0 < position.goal - position.metropolises(turn.seat) <= 2:
            continue
        if found := poorest_win(view, turn.seat):
            game, solution = found
            if len(solution) <= _MOST_ACTIONS and (tried := obvious_miss(game, turn.seat)):
                yield puzzle_of(game, source, solution, tried)


def poorest_win(view: View, seat: int) -> tuple[Game, Move] | None:
    found = None
    gold = _MOST_GOLD
    while gold >= 0:
        game = as_last_turn(View(None, view.position, view.gold | {seat: gold}))
        lines = proof.likely_lines(game, seat)
        if not (line := proof.sure_line(game, seat, lines)):
            break
        found = game, line
        cost = next(it.cost for it in lines if it.actions == line)
        gold = min(cost, gold - 1)
    return found


def obvious_miss(game: Game, seat: int) -> Move:
    """The normal bot's turn, if it is no sure win. It gets the worst of the dice."""
    bot = make_bot("normal", 0)
    tried: list[Action] = []
    start = game
    while game.to_move is not None and not proof.is_won(game, seat):
        tried.append(bot.choose(game.view(seat), (), game.legal_actions()))
        if tried[-1] == EndTurn():
            return () if proof.is_sure(start, seat, tuple(tried)) else tuple(tried)
        endings = proof.endings(game, seat, tried[-1])
        game = min(endings, key=lambda it: (it.position.metropolises(seat), _troops(it, seat)))
    return ()


def _troops(game: Game, seat: int) -> int:
    return -game.position.troop_reserve(seat)


def is_sound(puzzle: Puzzle) -> bool:
    """Whether each of its creatures is needed: no sure win is found without it."""
    game, seat = puzzle.game(), puzzle.seat
    for creature in ideas.idea(puzzle).creatures:
        if proof.outlook(ideas.without(game, creature), seat).kind == "sure":
            return False
    return True


def choose(found: list[Puzzle], count: int) -> list[Puzzle]:
    """From each rank in turn, the puzzle whose themes and creatures are the rarest so far."""
    about = {it.key: ideas.idea(it) for it in found}
    # A win by putting the last rival out has no theme, and one by gold is no fun.
    found = [
        it for it in found if about[it.key].ways and not has_a_rival_winner(it.position, it.seat)
    ]
    marks = {key: {*it.themes, *it.creatures} for key, it in about.items()}
    chosen: list[Puzzle] = []
    used: Counter[str] = Counter()
    while found and len(chosen) < count:
        ranks = Counter(map(ideas.rank, chosen))

        def staleness(it: Puzzle, ranks: Counter[int] = ranks) -> tuple[float, ...]:
            worn = sum(used[mark] for mark in marks[it.key]) / len(marks[it.key])
            return ranks[ideas.rank(it)], worn, len(it.solution)

        best = min(found, key=staleness)
        found = [it for it in found if it is not best]
        if is_sound(best):
            chosen.append(best)
            used.update(marks[best.key])
            found = [
                it for it in found if it.source != best.source and about[it.key] != about[best.key]
            ]
    return sorted(chosen, key=lambda it: (ideas.difficulty(it), len(it.solution), it.key))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saves", nargs="*", type=Path, help="more games to mine")
    parser.add_argument("--games", type=int, default=400, help="games to play first")
    parser.add_argument("--count", type=int, default=70)
    parser.add_argument("--out", type=Path, default=PUZZLES)
    args = parser.parse_args()
    games = (it for source in (self_play(args.games), saved(args.saves)) for it in source)
    found = [puzzle for game in games for puzzle in mine(*game)]
    chosen = choose(found, args.count)
    write_puzzles(args.out, chosen)
    themes = Counter(theme for it in chosen for theme in ideas.idea(it).themes)
    print(f"kept {len(chosen)} of {len(found)}: {dict(themes)}", file=sys.stderr)


if __name__ == "__main__":
    main()
