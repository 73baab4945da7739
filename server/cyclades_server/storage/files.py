"""Reading text as people bring it, and writing so that a failure leaves the old file whole."""

import errno
import io
import json
import logging
import os
import re
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from cyclades_server.storage.errors import SaveError

log = logging.getLogger(__name__)
T = TypeVar("T")
MEGABYTE = 1024 * 1024
_RETRIES = 20 if sys.platform == "win32" else 0
_MOST_COPIES = 1000
_CUT = ("unexpected end of data", "truncated data")
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise SaveError("unreadable", reason="it is not an ordinary file")
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > megabytes * MEGABYTE:
                raise SaveError("too_large", megabytes=megabytes)
            return file.read()
    except OSError as error:
        raise read_error(error) from error


def read_error(error: OSError) -> SaveError:
    """Only "not_found" says that there is nothing. Whatever is "unreadable" must be left alone."""
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return SaveError("not_found")
    return SaveError("unreadable", reason=error.strerror or str(error))


def is_absent(path: Path) -> bool:
    """Whether there is surely no such file. `exists` also denies one that it cannot look at."""
    try:
        path.lstat()
    except OSError as error:
        return read_error(error).code == "not_found"
    return False


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and any line ends.

    Raises `SaveError`, with the `line` where it is none of them.
    """
    try:
        # The detection needs only that the text begins in ASCII, so it is not for JSON alone.
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise SaveError("truncated" if error.reason in _CUT else "not_text", line=line) from None
    # Mail programs keep indentation by turning it into no-break spaces.
    return re.sub(r"(?m)^[ \xa0]+", " ", text) if "\xa0" in text else text


def keep_copy(path: Path, data: bytes) -> Path:
    """Put what a file held beside it, before the file is mended. No earlier copy is replaced."""
    names = (f"{path.name}.bak{number or ''}" for number in range(_MOST_COPIES))
    copy = next(filter(is_absent, map(path.with_name, names)), None)
    if copy is None:
        raise SaveError("unwritable", reason="no name is free for a copy of it")
    write_atomically(copy, data, 0o600)
    return copy


class _Versioned(msgspec.Struct):
    version: int = 1


def read_json(path: Path, kind: type[T], megabytes: int = 1, version: int = 1) -> T | None:
    """None if the file is missing or damaged.

    Raises `SaveError`, which names the file, if it cannot be read or is newer than `version`.
    """
    data = read_if_there(path, megabytes)
    return None if data is None else _decode_json(path, data, kind, version)


def read_if_there(path: Path, megabytes: int) -> bytes | None:
    """None if the file is missing. Raises `SaveError`, which names it, if it cannot be read."""
    try:
        return read_bytes(path, megabytes)
    except SaveError as error:
        if error.code == "not_found":
            return None
        reason = error.values.get("reason", error)
        raise SaveError("unreadable", reason=f"{path.name}: {reason}") from error


def _decode_json(path: Path, data: bytes, kind: type[T], version: int) -> T | None:
    try:
        text = decode_text(data)
        found = msgspec.json.decode(text, type=_Versioned).version
        if found <= version:
            return msgspec.json.decode(text, type=kind)
    except (SaveError, msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    raise SaveError("newer", version=f"{found} ({path.name})")


def write_json(path: Path, value: object, megabytes: int = 1) -> None:
    """For its owner's eyes only. Raises `SaveError`.

    A damaged file is kept beside it. One that cannot be read, or is newer than the `version` of
    the value, is not replaced.
    """
    old, version = read_if_there(path, megabytes), getattr(value, "version", 1)
    if old is not None and _decode_json(path, old, type(value), version) is None:
        log.error("%s is damaged, and is kept as %s", path, keep_copy(path, old))
    write_atomically(path, msgspec.json.encode(value), 0o600)


def write_error(error: OSError) -> SaveError:
    if error.errno in _FULL:
        return SaveError("disk_full")
    return SaveError("unwritable", reason=error.strerror or str(error))


@contextmanager
def writing() -> Iterator[None]:
    """An `OSError` within is raised as the `SaveError` of a failed write."""
    try:
        yield
    except OSError as error:
        raise write_error(error) from error


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Not every file system can go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def open_to_write(path: Path, flags: int, mode: int = 0o666) -> int:
    return os.open(path, os.O_WRONLY | getattr(os, "O_BINARY", 0) | flags, mode)


def patiently(change: Callable[[], object]) -> None:
    """Windows will not rename or delete a file while somebody reads it, if only for a moment."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.05)
    change()


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Afterwards the file holds all of `data`, or on `SaveError` what it held before."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        with suppress(FileNotFoundError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if not path.is_file():
                raise SaveError("unwritable", reason="it is not an ordinary file")
            if not mode & stat.S_IWUSR:
                raise SaveError("unwritable", reason="it is read-only")
        descriptor = open_to_write(draft, os.O_CREAT | os.O_EXCL, mode)
        try:
            write_all(descriptor, data)
            sync(descriptor)
        finally:
            os.close(descriptor)
        patiently(lambda: draft.replace(path))
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise write_error(error) from error
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a new name last through a power cut, on the systems that allow asking for it."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
