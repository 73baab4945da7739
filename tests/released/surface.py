"""The commands' flags and the server's settings, as plain data to store and compare."""

import click
import msgspec

from cyclades_qt.app import command as window_command
from cyclades_server.cli import main as server_command
from cyclades_server.cli.settings import ServerSettings


def plain(value):
    """As JSON would hold it."""
    return msgspec.json.decode(msgspec.json.encode(value))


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
