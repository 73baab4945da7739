"""The names that rules modules bring. Every text in them is still to be translated."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from cyclades_server.presenter.hooks import ModuleHooks


@dataclass(frozen=True)
class Entry:
    """A name, a few words for a card, and a sentence for a tooltip."""

    name: str
    summary: str
    lore: str


@dataclass(frozen=True)
class GodEntry(Entry):
    """A god's entry. `recruit` and `building` name the one-colour pictures of what it offers."""

    colour: str
    recruit: str
    building: str


class Vocabulary(ModuleHooks):
    FILE = "vocabulary"

    title: ClassVar[str]
    summary: ClassVar[str]
    picture: ClassVar[str]
    """These three present the module as a table option."""
    gods: ClassVar[Mapping[str, GodEntry]] = {}
    creatures: ClassVar[Mapping[str, Entry]] = {}
    revised: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """The summary and lore of other cards, in a game that has the module."""
    keys: ClassVar[tuple[str, ...]] = ()
    """Lines for the list of keys."""


def gods() -> dict[str, GodEntry]:
    return {key: god for module in Vocabulary.of_all() for key, god in module.gods.items()}


def creatures() -> dict[str, Entry]:
    return {key: card for module in Vocabulary.of_all() for key, card in module.creatures.items()}


def revised(modules: Iterable[str]) -> dict[str, tuple[str, str]]:
    chosen = [it for name in modules for it in Vocabulary.of_module(name)]
    return {key: texts for it in chosen for key, texts in it.revised.items()}


def keys() -> list[str]:
    return [line for it in Vocabulary.of_all() for line in it.keys]
