"""`cyclades-server restore`: a backup takes the place of what a data folder holds.

The folder itself stays, with any link to it, and all that is put there belongs to its owner:
the server may run as a user of its own, and this as root.
"""

import gzip
import os
import shutil
import sys
import tarfile
import tempfile
import zlib
from datetime import datetime
from pathlib import Path

import click

from cyclades_server.cli.backup import LEFT_BY_RESTORE, NOT_DATA
from cyclades_server.cli.flags import config_option, setting_flags
from cyclades_server.cli.folder import RESTORING, named_settings, own_folder
from cyclades_server.cli.settings import ServerSettings
from cyclades_server.cli.wording import CommandError
from cyclades_server.storage import SaveError, files
from cyclades_server.tables.club.club import RESTORED, Restored


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(True, dir_okay=False, path_type=Path))
@config_option
@setting_flags("data_dir")
def restore(path: Path, config: Path | None, data_dir: str | None) -> None:
    """Take a stopped server back to the backup FILE. What its folder held is kept there."""
    settings = named_settings(config, data_dir)
    folder = settings.folder
    if not settings.data_dir:
        # Under sudo the default is root's own folder, which is hardly the server's.
        raise click.UsageError(f"name the data folder, as in --data-dir {folder}")
    try:
        folder.resolve().mkdir(mode=0o700, parents=True, exist_ok=True)
        if _contents(folder) and not settings.tables_folder.is_dir():
            raise CommandError(f"{folder} is neither empty nor a server's data folder")
        with own_folder(settings, "a server is using this folder; stop it") as closing:
            _hand_over(settings.tables_folder, folder)
            unpacked = Path(closing.enter_context(tempfile.TemporaryDirectory(".tmp", ".", folder)))
            backed_up = _unpack(path, unpacked)
            _hand_over(unpacked, folder)
            kept = _exchange(unpacked, settings)
    except OSError as error:
        raise CommandError(f"the backup was not restored: {error}") from None
    click.echo(f"Restored {folder} to {backed_up.astimezone().isoformat(' ')}")
    if kept:
        click.echo(f"What it held is in {kept}")


def _unpack(path: Path, target: Path) -> datetime:
    """Returns when the backup was made."""
    try:
        with gzip.open(path) as zipped, tarfile.open(None, "r:", zipped) as tar:
            for member in tar:
                _unpack_file(tar, member, target)
            # The checksum is at the very end.
            zipped.read()
        restored = files.read_json(target / RESTORED, Restored)
    except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error, SaveError) as error:
        raise CommandError(f"{path} is not a whole backup: {error}") from None
    if restored is None:
        raise CommandError(f"{path} was not made by `cyclades-server backup`")
    return restored.backed_up


def _unpack_file(tar: tarfile.TarFile, member: tarfile.TarInfo, target: Path) -> None:
    if member.isdir():
        return
    place = (target / member.name).resolve()
    source = tar.extractfile(member) if member.isfile() else None
    if source is None or target.resolve() not in place.parents:
        raise tarfile.TarError(f"{member.name!r} is no file of a data folder")
    place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with os.fdopen(files.open_to_write(place, os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        shutil.copyfileobj(source, file)
        file.flush()
        files.sync(file.fileno())
    # A journal's date says when its table is archived.
    os.utime(place, (member.mtime, member.mtime))


def _hand_over(tree: Path, folder: Path) -> None:
    """Give all of it to the owner of the data folder."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for path in (tree, *tree.rglob("*")):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _exchange(unpacked: Path, settings: ServerSettings) -> Path | None:
    """Returns where the folder's old contents are, if it had any."""
    folder, tables = settings.folder, settings.tables_folder
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    kept = Path(tempfile.mkdtemp(prefix=f"{LEFT_BY_RESTORE}{stamp}-", dir=folder))
    unfinished = folder / RESTORING
    files.write_atomically(unfinished, b"")
    # The folder of tables stays where it is, since the lock in it keeps a server from starting.
    staying = (tables, unpacked, unfinished)
    old = [path for path in _contents(folder) if path not in staying]
    old += [path for path in _contents(tables) if path.suffix != ".lock"]
    for path in old:
        _move(path, kept / path.relative_to(folder))
    new_tables = unpacked / tables.name
    for path in _contents(unpacked):
        for part in _contents(path) if path == new_tables else [path]:
            _move(part, folder / part.relative_to(unpacked))
    _hand_over(kept, folder)
    files.sync_folder(tables)
    files.sync_folder(folder)
    unfinished.unlink()
    if not old:
        kept.rmdir()
    return kept if old else None


def _contents(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not any(map(path.match, NOT_DATA))]


def _move(path: Path, target: Path) -> None:
    target.parent.mkdir(mode=0o700, exist_ok=True)
    shutil.move(path, target)
