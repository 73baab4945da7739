"""The pages' templates. All that they are given is escaped, except another template's work."""

from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cyclades_server import i18n
from cyclades_server.presenter.palette import CITIES
from cyclades_server.presenter.prompts.model import Key, describe
from cyclades_server.presenter.text import names
from cyclades_server.protocol import CHAT_LENGTH, NAME_LENGTH
from cyclades_server.web.exchange import Content
from cyclades_server.web.pictures import VERSION

FOLDER = Path(__file__).parent / "html"


def key_name(key: Key) -> str:
    """A choice's key, as `data-choice` has it."""
    return "-".join(map(str, key))


_environment = Environment(
    loader=FileSystemLoader(FOLDER),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals.update(
    tr=i18n.tr,
    language=i18n.language,
    languages=i18n.languages,
    names=names,
    describe=describe,
    key_name=key_name,
    VERSION=VERSION,
    CITIES=CITIES,
    NAME_LENGTH=NAME_LENGTH,
    CHAT_LENGTH=CHAT_LENGTH,
)
for _name in _environment.list_templates():
    _environment.get_template(_name)


def page(name: str, /, **values: object) -> Content:
    return Content(_environment.get_template(f"{name}.html").render(values).encode())


class Macros:
    """Those of one file in `html/parts`, as attributes."""

    def __init__(self, name: str) -> None:
        self._module = _environment.get_template(f"parts/{name}.html").module

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)

    def kept(self, name: str, *values: Hashable) -> Markup:
        """The macro's work, done once for all who read one language."""
        return _kept(self, name, i18n.language(), values)


@lru_cache(maxsize=16384)
def _kept(macros: Macros, name: str, _language: str, values: tuple[Hashable, ...]) -> Markup:
    made: Markup = getattr(macros, name)(*values)
    return made
