"""Asking a bot or the adviser. What runs in a worker sees only what its seat may see."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import blake2b

from cyclades_server import bots
from cyclades_server.engine import Action, View
from cyclades_server.protocol.offers import listed_actions
from cyclades_server.tables.game.match import Match, PendingStep
from cyclades_server.tables.game.step_log import Packed
from cyclades_server.tables.runtime import Lane, Runtime, Timer, cancel

log = logging.getLogger(__name__)
_TRIES = 3


class BotJobs:
    """Has a bot think about one decision at a time, and hands its step to `take`."""

    def __init__(
        self, table_id: str, match: Match, runtime: Runtime, take: Callable[[PendingStep], None]
    ) -> None:
        self._table_id, self._match, self._runtime, self._take = table_id, match, runtime, take
        self._job: tuple[int, str] | None = None
        self._timer: Timer | None = None

    def assign(self, level: str | None, pause: float) -> None:
        """Give the present decision to a bot of this level, or to none. Other work is dropped."""
        job = (self._match.seq, level) if level else None
        if job != self._job:
            cancel(self._timer)
            self._job = job
            if job:
                due = self._runtime.now() + pause
                self._timer = self._runtime.later(0, partial(self._think, job, due, 0))

    def _think(self, job: tuple[int, str], due: float, failures: int) -> None:
        runtime, seat = self._runtime, self._match.game.to_move
        assert seat is not None

        def chosen(action: Action | Exception) -> None:
            if self._job is not job:
                return
            try:
                if isinstance(action, Exception):
                    raise action
                step = self._match.propose(action, by_person=False)
            except Exception:
                log.exception("table %s: a bot failed", self._table_id)
                again = partial(self._think, job, due, failures + 1)
                self._timer = runtime.later(min(0.1 * failures**2, 60), again)
            else:
                self._timer = runtime.later(max(0, due - runtime.now()), partial(self._take, step))

        # A bot that keeps failing must not hold up the people at its table.
        ask_bot(runtime, self._match, seat, job[1] if failures < _TRIES else "random", chosen)


def ask_bot(
    runtime: Runtime,
    match: Match,
    seat: int,
    level: str,
    done: Callable[[Action | Exception], None],
) -> None:
    game = match.game
    # A one-way function of the secret seed: a game repeats, yet the bot can foretell nothing.
    digest = blake2b(f"bot:{len(match.log)}:{game.chance.seed}".encode(), digest_size=6).digest()
    choose = partial(_choose, level, int.from_bytes(digest), match.view(seat), listed_actions(game))
    if level == "random":
        done(choose(Packed((), ())))
    else:
        lane: Lane = "search" if level in ("hard", "master") else "bots"
        runtime.run(lane, partial(choose, match.log.packed()), done)


def ask_adviser(
    runtime: Runtime, match: Match, seat: int, done: Callable[[bots.Hint | Exception], None]
) -> None:
    work = partial(_advise, match.view(seat), listed_actions(match.game), match.log.packed())
    runtime.run("search", work, done)


def _choose(level: str, seed: int, view: View, actions: Sequence[Action], past: Packed) -> Action:
    # A level is read back from a journal, and `make_bot` would import any other name.
    bot = bots.make_bot(level if level in bots.LEVELS else "normal", seed)
    return bot.choose(view, past.events(), actions)


def _advise(view: View, actions: Sequence[Action], past: Packed) -> bots.Hint:
    return bots.advise(view, past.events(), actions)
