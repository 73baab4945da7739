"""A program that follows the manual works: its examples run, and its names are where it says."""

import json
import pkgutil
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from tests.net.support import COMMAND, PATIENCE, ROOT, Net

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}
EXAMPLES = {
    f"{page}-{number}": dedent(source)
    for page, text in PAGES.items()
    for number, source in enumerate(re.findall(r"```py(?:thon)?\n(.*?)```", text, re.DOTALL), 1)
}
NAMES = {
    f"cyclades_server.{module}": re.findall(r"`(\w+)`", names)
    for module, names in re.findall(
        r"^\| `cyclades_server\.([\w.]+)` \|(.*)", PAGES["api.md"], re.M
    )
}
"""By module, from the table in api.md."""


def run(source, *arguments):
    """As a reader would: in a process of its own. Gives what it printed."""
    command = [sys.executable, "-c", source, *arguments]
    return subprocess.check_output(command, text=True, timeout=PATIENCE)


def run_the_client(source, folder):
    with Net(folder) as net:
        host = net.host()
        address = host.wait(lambda: host.status.addresses)[0]
        assert run(source, *address.split(":")).startswith("Winners: [")


def run_the_bot(source, folder):
    (folder / "builder.py").write_text(source, encoding="utf-8")
    match = re.search(r"^cyclades-server (arena builder.*)$", PAGES["bots.md"], re.M)[1].split()
    result = json.loads(subprocess.check_output([*COMMAND, *match, "--seed", "1", "--json"]))
    assert result["wins"][0] > 0.5 * result["games"]


def run_the_winning_lines(source, folder):
    position = """
        from cyclades_server.engine import build_game, city, isle
        close = city(Syros=isle(1, metropolis=True), Milos=1, philosophers=3)
        position = build_game(city(), close, god=None).position
    """
    assert run(dedent(position) + source) == "(PickIsland(island='Milos'),) 0 1\n"


def run_the_saves(source, folder):
    stored = ROOT / "tests/released/c79cd37/saves/4-players.cyclades"
    (folder / "friday.cyclades").write_bytes(stored.read_bytes())
    assert run(source + "print(len(read_save('earlier.cyclades').history))") == "100\n"


def run_the_creature(source, folder):
    use = """
        from cyclades_server.engine import city
        from cyclades_server.engine.actions import PickIsland
        from tests.engine.support import bought
        game = bought("hydra", city(Ios=1), modules=("beasts",))
        game.apply(PickIsland("Ios"))
        print(game.position.income(0))
    """
    assert run(f"import sys; sys.path.append({str(ROOT)!r})\n{source}{dedent(use)}") == "3\n"


def run_the_undead(source, folder):
    assert run(source).strip() == source.rpartition("# ")[2].strip()


def run_the_fairness_test(source, folder):
    assert run(source + "print(fairness.games)") == "2\n"


RUNNERS = {
    "socket.create_connection": run_the_client,
    "class Builder": run_the_bot,
    "winning_lines(": run_the_winning_lines,
    "friday.cyclades": run_the_saves,
    "class Hydra": run_the_creature,
    "with_undead(": run_the_undead,
    "Fairness(": run_the_fairness_test,
}
"""For the examples that need a setting or have a result to check, by a piece of their text."""


@pytest.mark.parametrize("source", EXAMPLES.values(), ids=EXAMPLES)
def test_an_example_runs(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = next((runner for text, runner in RUNNERS.items() if text in source), None)
    runner(source, tmp_path) if runner else run(source)


@pytest.mark.parametrize("text", RUNNERS)
def test_each_runner_has_its_example(text):
    assert sum(text in source for source in EXAMPLES.values()) == 1


def is_importable(name):
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def test_every_name_is_importable_from_where_the_manual_shows_it():
    shown = [f"{module}.{name}" for module, names in NAMES.items() for name in names]
    shown += re.findall(r"`(cyclades_(?:server|qt)(?:\.\w+)+)[`(]", "".join(PAGES.values()))
    assert len(shown) > 50
    assert [name for name in shown if not is_importable(name)] == []


# protocol.md lists the events, and the table sends the reader there.
@pytest.mark.parametrize("module", sorted(NAMES.keys() - {"cyclades_server.engine.events"}))
def test_an_exported_name_that_any_page_shows_is_in_the_table_of_names(module):
    """So it cannot be taken away unnoticed."""
    shown = re.findall(r"`(?:\w+\.)*(\w+)[`(]", "".join(PAGES.values()))
    exported = getattr(pkgutil.resolve_name(module), "__all__", ())
    assert [name for name in exported if not is_importable(f"{module}.{name}")] == []
    assert set(shown) & set(exported) <= set(NAMES[module])
