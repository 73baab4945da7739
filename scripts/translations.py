"""Bring the translation files up to date with the source, and compile them.

    python scripts/translations.py           # every language that has a .po file
    python scripts/translations.py de        # also start German

Edit the .po files in between, by hand or with an editor such as Poedit.
"""

import ast
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from jinja2 import Environment, nodes

ROOT = Path(__file__).resolve().parent.parent
SOURCES = (ROOT / "cyclades_qt", ROOT / "server" / "cyclades_server")
FOLDER = SOURCES[1] / "translations"


def marked() -> Iterator[tuple[str, str | None]]:
    """Each text that the source passes to `tr` or `later`, with its comment.

    Babel's own extractor would also take the key in `tr(table["key"])`.
    """
    for path in sorted(path for folder in SOURCES for path in folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("tr"), [ast.Constant(str(text)), ast.Constant(str(why))]):
                    yield text, why or None
                case ast.Call(ast.Name("tr" | "later"), [ast.Constant(str(text)), *_]):
                    yield text, None
    for path in sorted(SOURCES[1].rglob("*.html")):
        for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            match call:
                case nodes.Call(node=nodes.Name(name="tr"), args=[nodes.Const(value=text), *_]):
                    yield text, None


def template() -> Catalog:
    # A fixed date, or every run would change every file.
    catalogue = Catalog(creation_date=datetime(2000, 1, 1, tzinfo=UTC))
    for text, comment in marked():
        catalogue.add((text, text) if "%n" in text else text, context=comment)
    return catalogue


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, project="Cyclades", header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    """The .po file, and beside it the .mo file that the program reads."""
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, read(path))


def main(new_languages: list[str]) -> None:
    wanted = template()
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_languages)}):
        catalogue = read(path)
        catalogue.update(wanted, no_fuzzy_matching=True)
        write(catalogue, path)
        missing = sum(message.fuzzy or not any(message.string or "") for message in catalogue)
        print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
