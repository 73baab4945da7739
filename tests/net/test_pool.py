"""Real worker processes, on a clock that the test turns."""

import multiprocessing
import os
import queue
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from cyclades_server.workers import pool as pools
from cyclades_server.workers.batch import Batch
from cyclades_server.workers.pool import MOST_SLOW, SLOW_SECONDS, Pool
from tests.net.support import PATIENCE, eventually
from tests.tables.support import ManualRuntime

ENDLESS = partial(time.sleep, 10**6)


class OneCore:
    """A pool whose reactor is the test's own thread."""

    def __init__(self):
        self.clock, self.calls, self.outcomes = ManualRuntime(), queue.SimpleQueue(), []
        self.pool = Pool(1, self.clock.later, self.calls.put)

    def ask(self, table, work=os.getpid, lane="search"):
        return self.pool.submit(lane, table, work, lambda got: self.outcomes.append((table, got)))

    def next(self):
        while not self.outcomes:
            self.calls.get(timeout=PATIENCE)()
        return self.outcomes.pop(0)

    def pid(self):
        self.ask("any")
        return self.next()[1]


@pytest.fixture
def core():
    core, others = OneCore(), set(multiprocessing.active_children())
    yield core
    core.pool.close()
    assert set(multiprocessing.active_children()) <= others


def test_workers_start_on_demand_and_serve_every_lane(core):
    before = set(multiprocessing.active_children())
    pid = core.pid()
    core.ask("a", lane="bots")
    assert core.next() == ("a", pid)
    assert [child.pid for child in set(multiprocessing.active_children()) - before] == [pid]


def test_jobs_start_in_order_and_a_dropped_one_never(core, tmp_path):
    jobs = {table: core.ask(table, partial(os.mkdir, tmp_path / table)) for table in "abcd"}
    jobs["c"].cancel()
    assert [core.next()[0] for _ in range(3)] == ["a", "b", "d"]
    assert not (tmp_path / "c").exists()


@pytest.mark.parametrize("ran", [0, SLOW_SECONDS])
def test_a_dropped_job_that_is_slow_is_killed(core, ran):
    pid = core.pid()
    job = core.ask("a", ENDLESS)
    core.clock.wait(ran)
    job.cancel()
    core.ask("a")
    core.clock.wait(SLOW_SECONDS - ran)
    assert core.next()[1] not in (pid, None)
    assert not psutil.pid_exists(pid)
    assert not core.outcomes


def test_a_dropped_job_that_ends_soon_costs_no_worker(core):
    pid = core.pid()
    core.ask("a", partial(time.sleep, 0.1)).cancel()
    core.ask("b")
    assert core.next() == ("b", pid)
    core.clock.wait(SLOW_SECONDS)
    assert core.pid() == pid


def test_a_slow_job_holds_up_only_its_own_table(core):
    first = core.ask("a", ENDLESS)
    second = core.ask("a", ENDLESS)
    core.ask("b")
    core.clock.wait(SLOW_SECONDS)
    assert core.next()[0] == "b"
    assert (bool(first.worker), second.worker) == (True, None)


def test_slow_searches_have_a_limit_and_no_quick_bot_waits_for_them(core):
    jobs = [core.ask(table, ENDLESS) for table in range(MOST_SLOW + 3)]
    core.clock.wait(100 * SLOW_SECONDS)
    assert sum(bool(job.worker) for job in jobs) == 1 + MOST_SLOW
    core.ask("quick", lane="bots")
    assert core.next()[0] == "quick"


@pytest.mark.parametrize(
    ("work", "error", "words"),
    [
        (partial(int, "x"), ValueError, "In a worker"),
        (partial(os._exit, 7), ChildProcessError, "code 7"),
        (lambda: None, Exception, "pickle"),
    ],
)
def test_a_failure_is_an_outcome_and_the_next_job_runs(core, work, error, words):
    core.ask("a", work)
    with pytest.raises(error, match=words):
        raise core.next()[1]
    assert psutil.pid_exists(core.pid())


def test_a_system_without_processes_to_spare_fails_the_job_after_a_pause(core, monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(pools, "Worker", refuse)
    core.ask("a")
    assert not core.outcomes
    core.clock.wait(1)
    assert isinstance(core.next()[1], BlockingIOError)


def test_a_worker_has_a_low_priority(core):
    low = psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else min(19, os.nice(0) + 5)
    assert psutil.Process(core.pid()).nice() == low


@pytest.mark.skipif(sys.platform == "win32", reason="no signals")
def test_a_worker_leaves_ctrl_c_to_its_parent(core):
    pid = core.pid()
    os.kill(pid, signal.SIGINT)
    assert core.pid() == pid


def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = """
import functools
from cyclades_server.workers.process import Worker
work = "import os, time; print(os.getpid(), flush=True); time.sleep(999)"
Worker().do(functools.partial(exec, work))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()

    def ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert eventually(ended)


def test_a_batch_goes_on_uncollected_and_gives_every_result(tmp_path):
    jobs = [partial(pow, 2, n) for n in range(20)] + [partial(os.mkdir, tmp_path / "last")]
    with closing(Batch(jobs, 2)) as batch:
        assert eventually((tmp_path / "last").exists)
        results = []
        while not batch.finished:
            results += batch.collect(PATIENCE)
    assert sorted(filter(None, results)) == [2**n for n in range(20)]


def test_closing_a_batch_kills_what_runs_and_begins_nothing_more(tmp_path):
    others = set(multiprocessing.active_children())
    batch = Batch([ENDLESS, ENDLESS, partial(os.mkdir, tmp_path / "third")], 2)
    assert len(set(multiprocessing.active_children()) - others) == 2
    batch.close()
    assert set(multiprocessing.active_children()) <= others
    assert not (tmp_path / "third").exists()


def test_a_batch_without_processes_to_spare_says_so(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(pools, "Worker", refuse)
    with closing(Batch([os.getpid] * 5000, 2)) as batch, pytest.raises(BlockingIOError):
        list(batch.collect())
