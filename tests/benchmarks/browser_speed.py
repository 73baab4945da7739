"""How fast and light the browser seat is, on a printed board and on the largest. Linux only.

    python -m tests.benchmarks.browser_speed [--part page|load] [--tables 50] [--seconds 60]

`page` plays in Chromium with touch. `load` has four browsers at each table, which are only HTTP and
make a move a second, and counts the CPU time of the server with its workers.
"""

import asyncio
import json
import random
import re
import statistics
import tempfile
import time
import zlib
from html import unescape
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import click
import psutil

from cyclades_server.engine import MODULES, Options
from cyclades_server.protocol import requests as ask
from tests.engine.boards.support import block, lattice
from tests.net.support import Net
from tests.web.support import CHOICES, Phone, Plain, chromium, some_choice, web_server

LIMITS = "\n".join(
    f"{limit} = 100000"
    for limit in ("connections_per_address", "tables_per_address", "requests_per_second")
)
_TAPS_TO_MID_GAME = 40
TIME_TAPS = """() => {
    window.taps = [];
    let began = 0;
    document.addEventListener("click", () => (began = performance.now()), true);
    new MutationObserver(([{ oldValue }]) => {
        const since = began;
        if (!since || oldValue === document.body.dataset.stamp) return;
        began = 0;
        // The script shows an answer as a frame begins, so this runs once that is painted.
        setTimeout(() => taps.push(performance.now() - since));
    }).observe(document.body, { attributeFilter: ["data-stamp"], attributeOldValue: true });
}"""


def boards(players):
    largest = lattice(players, block(26, 26), 3, cells=2, plots=8)
    return {"printed": None, "largest": largest}


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


def open_table(owner, seats, options):
    """The owner only watches, until the next table."""
    before = owner.table and owner.table.id
    owner.create(*seats, options=options)
    return owner.wait(lambda: owner.table and owner.table.id != before and owner.table.id)


def first_view(phone, url):
    """With an empty cache and a CPU four times slower: the bytes, and the time to a choice."""
    phone.page.goto("about:blank")
    tools, sizes = phone.context.new_cdp_session(phone.page), []
    tools.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    tools.send("Network.enable")
    tools.send("Network.clearBrowserCache")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    phone.page.goto(url)
    phone.page.locator(CHOICES).first.wait_for()
    painted = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
    seconds = phone.page.evaluate(f"async () => (await {painted}, performance.now())") / 1000
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    phone.page.wait_for_timeout(1000)
    tools.detach()
    return sum(sizes), seconds


def measure_page(net, server, browser, layout, taps):
    owner, chooser = net.remote(server.address), random.Random(1)
    seats = [ask.SeatPlan("open"), *[ask.SeatPlan("bot", level="easy")] * 4]
    options = Options(layout=layout, modules=tuple(MODULES), metropolises=4)
    url = f"{server.url}/t/{open_table(owner, seats, options)}"
    phone = Phone(browser, language="ru", device_scale_factor=2).sit_down(url, "Mei")
    phone.page.locator("#board").wait_for()

    def play(count):
        phone.page.evaluate(TIME_TAPS)
        for _ in range(count):
            phone.wait(lambda: phone.step(chooser) or phone.finished)
        return phone.page.evaluate("taps")

    times = play(_TAPS_TO_MID_GAME)
    phone.wait(phone.choices)
    views = [first_view(phone, url) for _ in range(3)]
    times += play(taps - _TAPS_TO_MID_GAME)
    bare = "async () => { const t = performance.now(); await fetch('/script.js', "
    bare += "{cache: 'no-store'}); return performance.now() - t }"
    fetch = statistics.median(phone.page.evaluate(bare) for _ in range(20))
    phone.context.close()
    size, seconds = max(views)[0], statistics.median(it for _, it in views)
    return (
        f"{size / 1000:.0f} KB | {seconds:.2f} s | {len(times)} | {statistics.median(times):.0f} ms"
        f" | {p95(times):.0f} ms | {statistics.median(times) / fetch:.1f}"
    )


class Browser:
    """It follows its stream as the script does, and knows its choices."""

    def __init__(self, server, table, name, sizes):
        self.plain = Plain(server.url, {"Accept-Language": "ru"})
        self.plain.sit_down(table, name)
        self.sizes, self.choices, self.state, self.mark = sizes, {}, {}, ""
        self.changed = asyncio.Event()
        self.host, self._taps = urlsplit(server.url), None

    def _head(self, line):
        cookies = "; ".join(f"{name}={it}" for (name, _), it in self.plain.cookies.items())
        return (
            f"{line} HTTP/1.1\r\nHost: {self.host.netloc}\r\nOrigin: {self.plain.url}\r\n"
            f"Accept-Encoding: gzip\r\nAccept-Language: ru\r\nCookie: {cookies}\r\n"
        )

    async def follow(self):
        while True:
            reader, writer = await asyncio.open_connection(self.host.hostname, self.host.port)
            line = f"GET {self.plain.path}/events?mark={self.mark}"
            writer.write(f"{self._head(line)}\r\n".encode())
            await reader.readuntil(b"\r\n\r\n")
            unpacker = zlib.decompressobj(31)
            while size := int(await reader.readline(), 16):
                text = unpacker.decompress((await reader.readexactly(size + 2))[:-2])
                if text and "parts" in (event := json.loads(text[6:])):
                    self._show(event, size, len(text))
            writer.close()

    def _show(self, event, packed, plain):
        if self.mark:
            self.sizes.append((packed, plain))
        for name, html in event["parts"].items():
            self.choices[name] = re.findall(r'data-choice="([^"]*)"', html)
        self.state, self.mark = event["state"], event["mark"]
        self.changed.set()

    async def move(self, chooser):
        """Tap until the game has made a step."""
        seq = self.state["seq"]
        while self.state["seq"] == seq:
            names = [unescape(name) for names in self.choices.values() for name in names]
            stamp = self.state["stamp"]
            body = urlencode({"choice": some_choice(names, chooser), "stamp": stamp})
            self._taps = self._taps or await asyncio.open_connection(
                self.host.hostname, self.host.port
            )
            reader, writer = self._taps
            head = self._head(f"POST {self.plain.path}/tap")
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            try:
                await reader.readuntil(b"\r\n\r\n")
            except (asyncio.IncompleteReadError, ConnectionError):
                self._taps = None
                continue
            while self.state["stamp"] == stamp:
                self.changed.clear()
                await self.changed.wait()


def cpu_seconds(server):
    process = psutil.Process(server.popen.pid)
    own, *workers = (sum(it.cpu_times()[:2]) for it in (process, *process.children(True)))
    return own, sum(workers)


async def measure_load(net, server, layout, tables, seconds):
    owner, sizes, moves = net.remote(server.address), [], []
    options = Options(layout=layout, modules=tuple(MODULES))
    parties = []
    for _ in range(tables):
        table = open_table(owner, [ask.SeatPlan("open")] * 4, options)
        parties.append([Browser(server, table, name, sizes) for name in "ABCD"])
    owner.close()
    tasks = [asyncio.create_task(browser.follow()) for party in parties for browser in party]

    async def play(party, chooser, lead):
        """The games are first taken to different stages."""
        made, due = 0, 0.0
        while True:
            if made >= lead:
                await started.wait()
                due = max(due or time.monotonic() + chooser.random(), time.monotonic() - 1)
                await asyncio.sleep(due - time.monotonic())
                due += 1
            while not (asked := [it for it in party if it.state.get("asking")]):
                await asyncio.sleep(0.01)
            await asked[0].move(chooser)
            while len({it.state["seq"] for it in party}) > 1:
                await asyncio.sleep(0.005)
            moves.append(1)
            made += 1

    started, leads = asyncio.Event(), [200 * at // tables for at in range(tables)]
    for at, party in enumerate(parties):
        tasks.append(asyncio.create_task(play(party, random.Random(at), leads[at])))
    while len(moves) < sum(leads):
        assert not [task.result() for task in tasks if task.done()]
        await asyncio.sleep(0.2)
    started.set()
    await asyncio.sleep(5)
    before, counted = cpu_seconds(server), len(moves)
    await asyncio.sleep(seconds)
    own, workers = (
        (now - then) / seconds for now, then in zip(cpu_seconds(server), before, strict=True)
    )
    for task in tasks:
        task.cancel()
    packed, plain = zip(*sizes, strict=True)
    return (
        f"{(len(moves) - counted) / seconds:.1f} | {own:.0%} | {workers:.0%} | "
        f"{statistics.median(packed) / 1000:.1f} and {max(packed) / 1000:.1f} KB | "
        f"{statistics.median(plain) / 1000:.1f} and {max(plain) / 1000:.1f} KB"
    )


@click.command()
@click.option("--part", type=click.Choice(["page", "load"]))
@click.option("--board", type=click.Choice(["printed", "largest"]))
@click.option("--taps", default=150)
@click.option("--tables", default=50)
@click.option("--seconds", default=60)
def main(part, board, taps, tables, seconds):
    def each(players, measure):
        for name, layout in boards(players).items():
            if board in (None, name):
                with tempfile.TemporaryDirectory() as folder, Net(Path(folder)) as net:
                    print(f"| {name} | {measure(net, web_server(net, limits=LIMITS), layout)} |")

    if part != "load":
        print("| Board | First view | Usable after | Taps | p50 | p95 | p50 in fetches of a file |")
        with chromium() as browser:
            each(5, lambda net, server, layout: measure_page(net, server, browser, layout, taps))
    if part != "page":
        print("| Board | Moves a second | Server | Workers | An event, p50 and most | Unpacked |")
        each(4, lambda *where: asyncio.run(measure_load(*where, tables, seconds)))


if __name__ == "__main__":
    main()
