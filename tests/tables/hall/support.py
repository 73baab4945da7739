import errno
import io
import os
from contextlib import contextmanager

import pytest

from tests.tables.support import play


def under_way(world, *names, steps=40, **settings):
    clients = world.table(*names, **settings)
    play(*clients, until=lambda: len(clients[0].history) >= steps)
    return clients


@contextmanager
def held(path, *calls):
    """Another program has that file or folder, so that it cannot be opened, or these calls fail."""

    def refusing(call):
        def refuse(target, *arguments, **keywords):
            if str(target) == str(path):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return call(target, *arguments, **keywords)

        return refuse

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(io, "open", refusing(io.open))
        for name in calls:
            patch.setattr(os, name, refusing(getattr(os, name)))
        yield


@contextmanager
def full_disk():
    """A write gets a few bytes onto the disk and then fails."""
    write = os.write

    def short(descriptor, data):
        write(descriptor, data[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cyclades_server.storage.files.write_all", short)
        yield
