"""No rule lacks a test or a place on the rules page, and the examples in docstrings run."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path

from cyclades_server import engine
from cyclades_server.engine.terms import BUILDINGS
from scripts import rules_page

CHAPTER_LENGTHS = (4, 3, 5, 9, 6, 5, 5, 5, 19, 7, 8, 12, 5)
RULES = {
    f"{chapter}.{rule}"
    for chapter, length in enumerate(CHAPTER_LENGTHS, 1)
    for rule in range(1, length + 1)
}
PAGE = rules_page.SOURCE.read_text(encoding="utf-8")


def test_every_numbered_rule_has_a_test():
    tests = "".join(
        it.read_text(encoding="utf-8") for it in Path(__file__).parent.rglob("test_*.py")
    )
    assert set(map(".".join, re.findall(r"^def test_(\d+)_(\d+)_", tests, re.M))) == RULES


def test_every_numbered_rule_is_on_the_page():
    assert set(re.findall(r"^\*\*([\d.]+)\*\*", PAGE, re.M)) == RULES


def test_every_ruling_is_listed():
    rules, rulings = PAGE.split("## Our rulings")
    marked = re.findall(r"^\*\*([\d.]+)\*\*.*†", rules, re.M)
    listed = re.findall(r"^- (\d+\.\d+):", rulings.split("\n## ")[0], re.M)
    assert sorted(marked) == sorted(listed)


def test_each_entry_opens_with_its_picture():
    pictures = re.findall(r"^### .+\n!\[.+\]\(\.\./art/(\w+)\.svg\)$", PAGE, re.M)
    rules = engine.Options(modules=("hades", "hades_creatures")).rules
    pieces = (*BUILDINGS, "metropolis", "necropolis", "undead_troop")
    assert sorted(pictures) == sorted([*rules.gods, *pieces, *rules.cards])
    assert len(pictures) == PAGE.count("\n### ")


def test_the_copy_in_the_docs_is_fresh_and_finds_its_pictures():
    copy = rules_page.PAGE.read_text(encoding="utf-8")
    assert copy == rules_page.page_text(), "run scripts/rules_page.py"
    paths = re.findall(r'src="(.+?)"', copy)
    assert len(paths) == PAGE.count("![")
    assert all((rules_page.PAGE.parent / path).is_file() for path in paths)


def test_the_examples_in_docstrings():
    modules = pkgutil.walk_packages(engine.__path__, f"{engine.__name__}.")
    finder, runner = doctest.DocTestFinder(), doctest.DocTestRunner()
    found = [test for info in modules for test in finder.find(importlib.import_module(info.name))]
    # Each run looks at every source file again, which is slow on Windows.
    results = [runner.run(test) for test in found if test.examples]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0
