"""`cyclades-server bot`: a bot that plays as any other client does."""

import time
from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue

import click

from cyclades_server.bots import Bot, make_bot
from cyclades_server.cli.wording import CommandError, printable, progress, seat_name
from cyclades_server.client.background import shutdown
from cyclades_server.client.picture import Picture
from cyclades_server.client.remote import remote_link
from cyclades_server.client.status import Link, Listener, Status
from cyclades_server.protocol import NAME_LENGTH, Message
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Left, Refused, Standing, Tables, TableState

_PATIENCE_SECONDS = 5
"""How long to try a server that is not listening yet."""
_RETRY_SECONDS = 0.25
# Refusals that pass by themselves, or that come of several bots arriving at once.
_PASSING = ("name_taken", "no_such_table", "not_connected", "too_fast", "paused", "stale")


@click.command()
@click.argument("address")
@click.option("--table", required=True, metavar="NAME", help="The table to join or create.")
@click.option("--players", required=True, type=click.IntRange(2, 5), help="Its number of seats.")
@click.option(
    "--level",
    default="normal",
    show_default=True,
    help="random, easy, normal, hard, master, or module:Class.",
)
@click.option(
    "--delay",
    default=0.0,
    type=click.FloatRange(0, 3600),
    metavar="SECONDS",
    help="A pause before each action.",
)
@click.option("--name", help="The player's name.  [default: after the level]")
@click.option(
    "--password", default="", envvar="CYCLADES_PASSWORD", show_envvar=True, help="The server's."
)
@click.option("--table-password", default="", help="The table's password.")
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the token and pinned keys here, to get the seat back after a restart.",
)
@click.option("--trust", default="", metavar="FINGERPRINT", help="Accept only this TLS key.")
def bot(
    address: str,
    table: str,
    players: int,
    level: str,
    delay: float,
    name: str | None,
    password: str,
    table_password: str,
    data_dir: Path | None,
    trust: str,
) -> None:
    """Take a seat at a table, play to the end and print the result."""
    try:
        chooser = make_bot(level)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--level") from None
    if not table.strip():
        raise click.BadParameter("a table needs a name", param_hint="--table")
    player = name or f"{level.rpartition(':')[2]} bot"[:NAME_LENGTH]
    seats = [ask.SeatPlan("mine")] + [ask.SeatPlan("open")] * (players - 1)
    plan = ask.CreateTable(table, seats, password=table_password, start_when_full=True)

    def connect(listener: Listener) -> Link:
        return remote_link(
            listener, address, data_dir, name=player, password=password, trust=trust, apart=True
        )

    try:
        click.echo(_BotClient(connect, plan, chooser, delay).play())
    finally:
        shutdown()


class _BotClient:
    """A client that finds or opens its table, and lets a bot answer for its seat."""

    def __init__(
        self, connect: Callable[[Listener], Link], plan: ask.CreateTable, bot: Bot, delay: float
    ) -> None:
        self._connect, self._plan, self._bot, self._delay = connect, plan, bot, delay
        self._inbox: SimpleQueue[Message | Status] = SimpleQueue()
        self._picture = Picture()
        self._link = connect(self._inbox.put)
        self._give_up = time.monotonic() + _PATIENCE_SECONDS
        self._entering = False
        self._answered = False
        self._seated = False

    def play(self) -> str:
        picture = self._picture
        while not (picture.finished and picture.view and picture.table):
            try:
                # Without a timeout, Ctrl+C cannot end the wait on Windows.
                item = self._inbox.get(timeout=0.5)
            except Empty:
                continue
            picture.fold(item)
            self._react(item)
            if picture.legal and not self._answered and self._inbox.empty():
                self._decide()
        return progress(picture.view.position, picture.table.seats)

    def _decide(self) -> None:
        picture = self._picture
        assert picture.view is not None
        time.sleep(self._delay)
        action = self._bot.choose(picture.view.copy(), picture.events, picture.legal)
        if action not in picture.legal:
            raise CommandError(f"the bot chose {action!r}, which is not a legal action")
        self._answered = True
        self._link.send(picture.act(action))

    def _react(self, item: Message | Status) -> None:
        match item:
            case Status(state="failed", code="refused") if time.monotonic() < self._give_up:
                time.sleep(_RETRY_SECONDS)
                self._link = self._connect(self._inbox.put)
            case Status(state="failed"):
                raise CommandError(item)
            case Status(state="reconnecting"):
                click.echo(printable(f"Reconnecting: {item}"), err=True)
            case Status(state="connected") if self._picture.table is None:
                self._look()
            case Left(code="closed") if not self._seated:
                self._look()
            case Left():
                raise CommandError(item)
            case Tables() if self._picture.table is None and not self._entering:
                self._enter(item)
            case TableState():
                self._settle(item)
            case Standing():
                self._answered = False
            case Refused(request="Act"):
                time.sleep(_RETRY_SECONDS)
                self._answered = False
            case Refused(request="CreateTable" | "JoinTable" | "ListTables"):
                if item.code not in _PASSING:
                    raise CommandError(item)
                time.sleep(_RETRY_SECONDS)
                self._look()

    def _look(self) -> None:
        self._entering = False
        self._link.send(ask.ListTables(self._plan.name))

    def _enter(self, listing: Tables) -> None:
        plan = self._plan
        self._entering = True
        table = next((it for it in listing.tables if it.phase != "finished"), None)
        if table is None:
            self._link.send(plan)
        elif table.players != len(plan.seats):
            raise CommandError(f"table {plan.name!r} has {table.players} seats")
        else:
            self._link.send(ask.JoinTable(table.id, plan.password))

    def _settle(self, table: TableState) -> None:
        if not table.your_seats:
            raise CommandError(f"table {table.name!r} has no free seat")
        seat = table.seats[table.your_seats[0]]
        if not self._seated:
            self._seated = True
            click.echo(f"Playing {seat_name(seat)} at table {table.name!r}", err=True)
        if table.phase == "lobby" and not table.paused:
            if not (seat.ready or table.start_when_full):
                self._link.send(ask.SetReady())
            elif self._picture.is_owner and all(it.ready for it in table.seats):
                self._link.send(ask.StartGame())
