"""Write what a release promises, for the tests beside this file to hold later code to.

    python -m tests.released.record tests/released/COMMIT

Run it on the released commit itself, and never again for that folder. `record_folders.py`
adds what the release stores.
"""

import json
import os
import random
import sys
import tempfile
from pathlib import Path

from cyclades_server.engine import Game, Options
from cyclades_server.protocol import PROTOCOL, wire
from cyclades_server.protocol import requests as ask
from tests.released import surface
from tests.tables.support import MINE, OPEN, Client, World

TABLE_PASSWORD = "olives"


def write(path, value):
    """A line for each entry, so that the file can be searched."""
    if isinstance(value, dict):
        lines, ends = [f"{json.dumps(key)}: {json.dumps(it)}" for key, it in value.items()], "{}"
    else:
        lines, ends = [json.dumps(it) for it in value], "[]"
    path.write_text(f"{ends[0]}\n" + ",\n".join(lines) + f"\n{ends[1]}\n", encoding="utf-8")


def deals():
    """Random games from their first event until dice have rolled and three cycles have begun."""
    for players, seed in ((2, 0), (3, 7), (4, 1), (4, "a seed in words"), (5, 2**70)):
        chooser, (game, events) = random.Random(players), Game.begin(players, seed)
        steps, rolled = [[None, events]], False
        while not rolled or game.position.cycle < 3:
            action = chooser.choice(game.legal_actions())
            steps.append([action, game.apply(action)])
            rolled |= any(type(it).__name__ == "RoundFought" for it in steps[-1][1])
        yield {"players": players, "seed": seed, "steps": surface.plain(steps)}


def conversation(folder):
    """Every request and every message. Each entry is who, "sends" or "hears", and the line."""
    world, lines = World(folder, name="Attic"), []

    class Recorded(Client):
        def send(self, message):
            lines.append([self.name, "hears", json.loads(wire.encode(message))])
            super().send(message)

        def tell(self, request):
            lines.append([self.name, "sends", json.loads(wire.encode(request))])
            return super().tell(request)

    # Only a trusted client's seed counts, and without one the game would not repeat.
    ann = Recorded(world, "Ann", "ann-" * 6, trusted=True)
    bo = Recorded(world, "Bo", "bo--" * 6, hello=False)
    bo.do(ask.Probe())
    bo.do(ask.Hello(PROTOCOL, "Bo", bo.token))
    bo.do(ask.Ping())
    Recorded(world, "Di", hello=False).tell(ask.Hello(PROTOCOL, "", "di--" * 6))
    ann.do(ask.CreateTable("Friday", [MINE, OPEN, OPEN], password=TABLE_PASSWORD, seed=5))
    table = ann.table.id
    bo.do(ask.ListTables())
    bo.tell(ask.JoinTable(table))
    bo.do(ask.JoinTable(table, TABLE_PASSWORD, sit=False))
    bo.do(ask.TakeSeat(1))
    bo.do(ask.EditSeat(1, "Борис", "argos"))
    ann.do(ask.SeatBot(2, "easy"))
    ann.do(ask.FreeSeat(2))
    ann.do(ask.Configure(2, Options(metropolises=1), turn_seconds=600))
    bo.do(ask.Say("Καλησπέρα"))
    bo.do(ask.SetReady())
    ann.do(ask.StartGame())
    ann.do(ask.Configure(turn_seconds=0))
    undone = False
    while not ann.finished:
        mover = ann if ann.legal else bo
        if mover.can_undo and not undone:
            undone = True
            mover.do(ask.AskHint(mover.seq))
            mover.do(ask.Undo(mover.seq))
            mover.tell(ask.Act(0, mover.legal[0]))
            bo.do(ask.AskSave())
        else:
            # Athena and her philosophers soon end a game to one metropolis.
            quick = [it for it in mover.legal if "athena" in str(it) or "philosopher" in str(it)]
            mover.do(mover.act(quick[0] if quick and mover is ann else mover.legal[-1]))
    cy = Recorded(world, "Cy", "cy--" * 6)
    cy.do(ask.JoinTable(table, TABLE_PASSWORD))
    bo.do(ask.LeaveTable())
    cy.do(ask.TakeSeat(1))
    ann.do(ask.AnswerClaim(cy.table.you, False))
    ann.do(ask.RemoveMember(cy.table.you))
    ann.do(ask.Rematch())
    world.close()
    return lines


def main(target):
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CYCLADES_DATA_DIR"] = scratch
        write(target / "flags.json", surface.flags())
        write(target / "settings.json", surface.settings())
        write(target / "deals.json", list(deals()))
        write(target / "conversation.json", conversation(Path(scratch, "conversation")))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
