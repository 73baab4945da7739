"""How often a game over days stops for a person, with standing orders and without.

    python -m tests.benchmarks.standing_orders [--games 20] [--players 4]

Each person is a `normal` bot behind a real client, who comes when the list says that it is their
move, plays until it no longer is, and leaves. Each such visit is a wait. Their orders rank the gods
by that bot's own values, each with a limit, and end in Apollo.
"""

import argparse
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from cyclades_server.bots import make_bot
from cyclades_server.bots.skills import SKILLS
from cyclades_server.bots.thinking import imagined_game, shipped_mind
from cyclades_server.bots.value.gold import guessed
from cyclades_server.engine.terms import GREAT_GODS
from cyclades_server.protocol import requests as ask
from cyclades_server.storage.orders import OfferOrder, Orders
from tests.tables.support import MINE, OPEN, World

HABITS = {
    "none": "No orders",
    "asked": "Orders given when first asked in each auction",
    "ahead": "Orders also given after each turn, for the next auction",
}


def orders_of(client):
    (seat,), position, gold = client.seats, client.view.position.copy(), guessed(client.view)
    if position.phase != "offerings":
        position.gods, position.queue = GREAT_GODS, []
        gold = {at: amount + position.income(at) for at, amount in gold.items()}
    worths = shipped_mind().bidders(imagined_game(position, gold), SKILLS["normal"]).worths

    def worth(god, paid):
        return worths.of_turn(seat, god, paid)[seat]

    offers = []
    for god in sorted(position.gods if gold[seat] else (), key=lambda god: -worth(god, 1)):
        fair = [paid for paid in range(1, gold[seat] + 1) if worth(god, paid) > worth("apollo", 0)]
        offers.append(OfferOrder(god, max(fair, default=1)))
    return ask.SetOrders(seat, Orders((*offers, OfferOrder("apollo")), retreat_below=25))


def visit(client, bot, habit):
    while client.legal:
        bidding = client.view.position.phase == "offerings"
        standing = client.table.orders.get(client.seats[0])
        if habit != "none" and bidding and not (standing and standing.offers):
            client.do(orders_of(client))
        else:
            client.do(client.act(bot.choose(client.view.copy(), client.events, client.legal)))
    if habit == "ahead" and not client.finished and client.view.position.phase == "turns":
        client.do(orders_of(client))
    client.do(ask.LeaveTable())


def waits_in_game(folder, players, seed, habit):
    world = World(folder)
    clients = [world.client(f"P{it}", trusted=True, features=("days",)) for it in range(players)]
    seats = [MINE] + [OPEN] * (players - 1)
    clients[0].do(ask.CreateTable("Days", seats, start_when_full=True, pace="days", seed=seed))
    table, waits = clients[0].table.id, Counter()
    for client in clients[1:]:
        client.do(ask.JoinTable(table))
    for client in clients:
        client.do(ask.LeaveTable())
    while (seat := clients[0].listed()[0].to_move) is not None:
        client = clients[seat]
        client.do(ask.JoinTable(table))
        waits[client.view.position.phase] += 1
        cycles = client.view.position.cycle
        visit(client, make_bot("normal", f"{seed} {seat}"), habit)
    world.close()
    return waits.total(), waits["offerings"], cycles


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, default=4)
    arguments = parser.parse_args()
    for habit, title in HABITS.items():
        games = []
        for seed in range(arguments.games):
            with tempfile.TemporaryDirectory() as folder:
                games.append(waits_in_game(Path(folder), arguments.players, seed, habit))
        waits, auctions, cycles = (statistics.fmean(it) for it in zip(*games, strict=True))
        print(
            f"{title:<58}{waits:6.1f} waits a game, {auctions:5.1f} in auctions; "
            f"{cycles:4.1f} cycles, so {waits / cycles:4.1f} a cycle",
            flush=True,
        )
