"""The pictures and the rules text, which the window and the browser both show.

In a picture, #000000 is the figure's ink, #ffffff the ground that shows through it, and #ff00ff
the owner's colour.
"""

import re
from functools import cache
from pathlib import Path

from cyclades_server.i18n import language

ART = Path(__file__).parent / "art"
HELP = Path(__file__).parent / "help"
_PLACEHOLDER = re.compile("#000000|#ffffff|#ff00ff")


@cache
def _source(name: str) -> str:
    return (ART / f"{name}.svg").read_text(encoding="utf-8")


def picture(name: str, ink: str, ground: str, owner: str) -> str:
    """Its SVG text, in these colours."""
    colours = {"#000000": ink, "#ffffff": ground, "#ff00ff": owner}
    return _PLACEHOLDER.sub(lambda match: colours[match[0]], _source(name))


def rules_text() -> str:
    """As Markdown, in the reader's language if it has been translated."""
    source = HELP / f"rules.{language()}.md"
    return (source if source.exists() else HELP / "rules.en.md").read_text(encoding="utf-8")
