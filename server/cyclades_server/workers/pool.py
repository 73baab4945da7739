"""The one pool of worker processes: whose job runs next, and when a dropped one is killed.

Jobs start in the order in which they came, but in each lane an owner has one worker at most, even
while a job that it dropped is still running. So tables are served in turn, whatever one of them
asks for. The lanes share their workers, but none ever waits for another.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from cyclades_server.workers.process import Worker
from cyclades_server.workers.threads import Threads

SLOW_SECONDS = 1.0
"""A job is slow once it has run this long, and then shares a core with the jobs behind it.

Only a slow job is killed when it is dropped. Most end sooner than a new worker could start.
"""
MOST_SLOW = 4
"""The workers that a lane may have beyond one a core, because its jobs are slow."""
_RETRY_SECONDS = 1


class _Alarm(Protocol):
    def active(self) -> bool: ...

    def cancel(self) -> None: ...


@dataclass(eq=False)
class Job:
    """Work that waits or runs. `done` is None once it has been called, or the job was dropped."""

    owner: Hashable
    work: Callable[[], object]
    done: Callable[[Any], None] | None
    lane: "_Lane"
    worker: Worker | None = None
    slow: bool = False

    def active(self) -> bool:
        return self.done is not None

    def cancel(self) -> None:
        self.done = None
        self.lane.waiting.pop(self, None)
        if self.worker and self.slow:
            self.worker.kill()

    def finish(self, outcome: object) -> None:
        done, self.done = self.done, None
        if done:
            done(outcome)


@dataclass
class _Lane:
    waiting: dict[Job, None] = field(default_factory=dict)
    running: dict[Hashable, Job] = field(default_factory=dict)
    """By owner."""

    def next_job(self, cores: int) -> Job | None:
        slow = sum(job.slow for job in self.running.values())
        if len(self.running) >= cores + min(slow, MOST_SLOW):
            return None
        return next((job for job in self.waiting if job.owner not in self.running), None)


class Pool:
    """Worker processes that start on demand. All but `close` is for the reactor's thread.

    Without `later` it has no clock, and no job turns slow.
    """

    def __init__(
        self,
        cores: int,
        later: Callable[[float, Callable[[], object]], _Alarm] | None,
        call_on_reactor: Callable[..., None],
    ) -> None:
        self._cores, self._later = cores, later
        self._lanes: defaultdict[str, _Lane] = defaultdict(_Lane)
        self._idle: list[Worker] = []
        # One waits for each running job, and the lanes bound those.
        self._waiters = Threads(sys.maxsize, "pool", call_on_reactor)

    def submit(
        self, lane: str, owner: Hashable, work: Callable[[], object], done: Callable[[Any], None]
    ) -> Job:
        job = Job(owner, work, done, self._lanes[lane])
        job.lane.waiting[job] = None
        self._start_jobs(job.lane)
        return job

    def _start_jobs(self, lane: _Lane) -> None:
        while job := lane.next_job(self._cores):
            del lane.waiting[job]
            try:
                job.worker = self._free_worker()
            except OSError as error:
                if self._later:
                    # The system is out of processes, so there is no hurry to try again.
                    self._later(_RETRY_SECONDS, partial(job.finish, error))
                else:
                    job.finish(error)
                continue
            lane.running[job.owner] = job
            slow = partial(self._turned_slow, job)
            timer = self._later(SLOW_SECONDS, slow) if self._later else None
            self._waiters.submit(partial(job.worker.do, job.work), partial(self._ended, job, timer))

    def _free_worker(self) -> Worker:
        self._idle = [worker for worker in self._idle if worker.usable]
        return self._idle.pop() if self._idle else Worker()

    def _turned_slow(self, job: Job) -> None:
        job.slow = True
        if not job.active():
            job.cancel()
        self._start_jobs(job.lane)

    def _ended(self, job: Job, timer: _Alarm | None, outcome: object) -> None:
        if timer and timer.active():
            timer.cancel()
        assert job.worker is not None
        self._idle.append(job.worker)
        job.worker = None
        del job.lane.running[job.owner]
        self._start_jobs(job.lane)
        job.finish(outcome)

    def close(self) -> None:
        """Drop every job, and block until the workers are killed. The reactor has stopped."""
        running = [job for lane in self._lanes.values() for job in lane.running.values()]
        workers = [*self._idle, *(job.worker for job in running if job.worker)]
        for worker in workers:
            worker.kill()
        self._waiters.close()
        for worker in workers:
            worker.close()
