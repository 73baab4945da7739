"""Bring the translation files up to date with the source, and compile them.

    python scripts/translations.py           # every language that has a .ts file
    python scripts/translations.py de        # also start German

Edit the .ts files in between, by hand or with Qt Linguist (`pyside6-linguist`).
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "cyclades_resources" / "translations"


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def extract(catalogue: Path) -> None:
    """Add the source's new strings to a .ts file, and drop those that are gone."""
    sources = sorted(
        [*(ROOT / "cyclades_qt").rglob("*.py"), *ROOT.glob("server/*/presenter/**/*.py")]
    )
    options = ["-tr-function-alias", "tr+=later", "-locations", "none", "-no-obsolete"]
    language = catalogue.stem.removeprefix("cyclades_")
    _run("lupdate", *options, "-target-language", language, *sources, "-ts", catalogue)


def compile_catalogue(catalogue: Path) -> None:
    _run("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))


def main(new_languages: list[str]) -> None:
    added = {FOLDER / f"cyclades_{code}.ts" for code in new_languages}
    for catalogue in sorted({*FOLDER.glob("*.ts"), *added}):
        extract(catalogue)
        compile_catalogue(catalogue)
        missing = catalogue.read_text(encoding="utf-8").count('type="unfinished"')
        print(f"{catalogue.name}: {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
