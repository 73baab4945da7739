"""The people who use one computer. Each has a folder, with their identity, copies and record.

The first person's folder is the data folder itself, and the others' are in `persons/`.
"""

import hashlib
from contextlib import ExitStack
from pathlib import Path

from cyclades_server.client.identity import Identity, changing_identity, new_identity, read_identity
from cyclades_server.storage import files
from cyclades_server.storage.errors import SaveError
from cyclades_server.storage.journal import take_lock


def person_folders(data_dir: Path) -> list[Path]:
    """The first person's, and those of all who are signed in."""
    signed_in = sorted(data_dir.glob("persons/*/keys/identity.json"))
    return [data_dir, *(path.parents[1] for path in signed_in)]


def _folder_for(data_dir: Path, identity: Identity) -> Path:
    """Whoever signs in again finds their record where they left it."""
    return data_dir / "persons" / hashlib.sha256(identity.secret.encode()).hexdigest()[:12]


def sign_in(data_dir: Path, identity: Identity | None = None) -> Path:
    """The folder of that person, or of a new one. Nobody else is changed. Raises `SaveError`."""
    brought = identity or new_identity()
    stored = {folder: read_identity(folder) for folder in person_folders(data_dir)}
    same = [folder for folder, known in stored.items() if known and known.secret == brought.secret]
    folder = same[0] if same else _folder_for(data_dir, brought)
    with changing_identity(folder) as kept:
        kept.secret = brought.secret
        kept.earlier = list(dict.fromkeys([*kept.earlier, *brought.earlier]))
        for server in reversed(brought.servers):
            kept.meet(server)
    return folder


def sign_out(data_dir: Path, folder: Path) -> None:
    """Delete all that would let this computer play as that person.

    Raises `SaveError`, also while a window is at a server as that person.
    """
    identity, keys = read_identity(folder), folder / "keys"
    with ExitStack() as held:
        try:
            for lock in keys.glob("[0-9]*.lock"):
                held.enter_context(take_lock(lock, seconds=0.2))
        except SaveError as error:
            raise (SaveError("person_in_use") if error.code == "in_use" else error) from None
        with files.writing():
            if folder == data_dir and identity and not files.is_absent(folder / "record"):
                # The next person here must not inherit it.
                theirs = _folder_for(data_dir, identity)
                theirs.mkdir(0o700, parents=True, exist_ok=True)
                (folder / "record").rename(theirs / "record")
            for path in (*folder.glob("copies/*"), *keys.glob("*.json*")):
                path.unlink()
