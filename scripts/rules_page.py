"""Write docs/rules.md from the rules that the app shows. Run it after changing those."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "server" / "cyclades_server" / "assets" / "help" / "rules.en.md"
PAGE = ROOT / "docs" / "rules.md"


def page_text() -> str:
    source = SOURCE.relative_to(ROOT).as_posix()
    notice = f"<!-- Written by scripts/rules_page.py. Edit {source} instead. -->\n\n"
    text = SOURCE.read_text(encoding="utf-8")
    # The pictures have no size of their own, so a browser would draw them as wide as the page.
    picture = r'<img src="../server/cyclades_server/assets/art/\2" alt="\1" width="64">'
    return notice + re.sub(r"!\[(.*?)\]\(\.\./art/(.*?)\)", picture, text)


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8", newline="\n")
