"""What docs/api.md calls public, described as plain data that can be stored and compared."""

import inspect
import typing
from importlib import import_module
from types import UnionType

import click
import msgspec

from cyclades_qt.app import command as window_command
from cyclades_server.cli import main as server_command
from cyclades_server.cli.settings import ServerSettings

PACKAGES = ("bots", "engine", "engine.events", "net", "protocol", "storage", "tables")
MODULES = (
    *("engine.actions", "engine.decisions", "engine.layouts", "engine.terms"),
    *("bots.fairness", "protocol.messages", "protocol.requests"),
)


def plain(value):
    """As JSON would hold it. What JSON cannot hold is told by its type alone."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=lambda it: type(it).__name__))


def _own_names(module):
    """The names that a module defines, rather than imports."""
    source = inspect.getsource(module)
    return [
        name
        for name in vars(module)
        if not name.startswith("_")
        and any(f"\n{it}" in source for it in (f"class {name}(", f"{name} =", f"{name}:"))
    ]


def parameters(function):
    if inspect.isclass(function) and issubclass(function, BaseException):
        function = function.__init__
    return [
        {"name": it.name, "kind": it.kind.name.lower()}
        | ({} if it.default is it.empty else {"default": plain(it.default)})
        for it in inspect.signature(function).parameters.values()
        if it.name != "self"
    ]


def _describe(value):
    if isinstance(value, UnionType) or typing.get_origin(value) is typing.Union:
        return {"members": sorted(it.__name__ for it in typing.get_args(value))}
    if typing.get_origin(value) is typing.Literal:
        return {"members": sorted(typing.get_args(value))}
    if typing.get_origin(value):
        return {}
    if callable(value):
        return {"parameters": parameters(value)}
    if isinstance(value, dict) and all(isinstance(it, str) for it in value.values()):
        # Codes are promised, and their English wording is not.
        return {"members": sorted(value)}
    return {"value": plain(value)}


def _attributes(kind):
    for name in dir(kind):
        owner = next((it for it in kind.__mro__ if name in vars(it)), object)
        if not name.startswith("_") and owner.__module__.startswith("cyclades_server"):
            value = getattr(kind, name)
            yield name, {"parameters": parameters(value)} if inspect.isroutine(value) else {}


def names():
    """Each public name in full, with its parameters, its members or its value."""
    found = {}
    for path in (*PACKAGES, *MODULES):
        module = import_module(f"cyclades_server.{path}")
        for name in module.__all__ if path in PACKAGES else _own_names(module):
            value = getattr(module, name)
            found[f"{path}.{name}"] = _describe(value)
            if inspect.isclass(value) and not typing.get_origin(value):
                found |= {f"{path}.{name}.{key}": it for key, it in _attributes(value)}
    return found


def _flags(path, command):
    context = click.Context(command)
    for at, it in enumerate(it for it in command.params if isinstance(it, click.Argument)):
        yield f"{path} argument {at + 1}", {"required": it.required, "values": it.nargs}
    for it in [it for it in command.params if isinstance(it, click.Option)]:
        default = it.default if isinstance(it.default, str | int | float) else None
        for flag in (*it.opts, *it.secondary_opts):
            takes = {"required": it.required, "values": 0 if it.is_flag else it.nargs}
            yield f"{path} {flag}", takes | {"default": default or None, "variable": it.envvar}
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from _flags(f"{path} {name}", command.get_command(context, name))


def flags():
    """Each flag and argument of both commands."""
    return dict([*_flags("cyclades", window_command), *_flags("cyclades-server", server_command)])


def settings():
    """Each key of a server's settings file, with its default."""
    defaults = plain(ServerSettings())
    return {f"limits.{key}": it for key, it in defaults.pop("limits").items()} | defaults
