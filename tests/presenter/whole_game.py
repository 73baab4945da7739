"""Two readers play a game with every module by picking offered keys, and print what they read.

python -m tests.presenter.whole_game FOLDER SEED
"""

import json
import random
import sys
from pathlib import Path

from cyclades_server.engine import MODULES, Options
from cyclades_server.engine.events import CreatureBought, ModuleEvent
from cyclades_server.i18n import reading
from cyclades_server.presenter.flow import HINT
from cyclades_server.presenter.geometry.chart import SeaChart
from cyclades_server.presenter.strips import strips
from cyclades_server.protocol.requests import CreateTable, JoinTable
from tests.presenter.reader import Reader
from tests.tables.support import MINE, OPEN, World


def play(folder, seed):
    options = Options(metropolises=1, modules=tuple(MODULES))
    world = World(folder, "offline")
    ann, bo = (world.client(name, trusted=True, features=("modules",)) for name in ("Ann", "Bo"))
    ann.do(CreateTable("", [MINE, OPEN], options, start_when_full=True, seed=seed))
    bo.do(JoinTable(ann.table.id))
    readers = [Reader(ann, "ru"), Reader(bo, "zh_TW")]
    chart, chooser = SeaChart(readers[0].on_show().board), random.Random(seed)
    read = {reader.language: set() for reader in readers}
    while not readers[0].picture.finished:
        (mover,) = [reader for reader in readers if reader.asked]
        keys = [key for key, choice in mover.choices.items() if choice.enabled]
        assert all(chart.bounds.holds(chart.anchor(key[1])) for key in keys if key[0] == "place")
        # A hint takes a bot's thought, so few are asked for.
        key = chooser.choice([key for key in keys if key != HINT or chooser.random() < 0.1])
        mover.pick(key)
        assert key != HINT or mover.hint.text
        for reader in readers:
            reader.catch_up()
            assert reader.on_show() == reader.picture.view.position
            recap = reader.recap.lines if reader.recap else []
            read[reader.language] |= {reader.prompt.text, reader.hint.text}
            read[reader.language] |= {line.text for line in recap}
    for reader in readers:
        assert (reader.results, reader.said) == ([False], [])
        with reading(reader.language):
            assert strips(reader.visit) == []
        read[reader.language] |= {line.text for line in reader.chronicle}
    events = readers[0].picture.events
    played = {type(event.event) for event in events if isinstance(event, ModuleEvent)}
    played |= {event.creature for event in events if isinstance(event, CreatureBought)}
    return {
        "read": {language: sorted(texts - {""}) for language, texts in read.items()},
        "winners": readers[0].on_show().winners,
        "modules": [name for name, it in MODULES.items() if played & {*it.events, *it.creatures}],
        "qt": [name for name in sys.modules if name.startswith(("PySide6", "cyclades_qt"))],
    }


if __name__ == "__main__":
    print(json.dumps(play(Path(sys.argv[1]), int(sys.argv[2]))))
