"""Write docs/rules.md from the rules that the app shows. Run it after changing those."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "resources" / "cyclades_resources" / "help" / "rules.en.md"
PAGE = ROOT / "docs" / "rules.md"


def page_text() -> str:
    source = SOURCE.relative_to(ROOT).as_posix()
    notice = f"<!-- Written by scripts/rules_page.py. Edit {source} instead. -->\n\n"
    text = SOURCE.read_text(encoding="utf-8")
    return notice + text.replace("](../art/", "](../resources/cyclades_resources/art/")


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8", newline="\n")
