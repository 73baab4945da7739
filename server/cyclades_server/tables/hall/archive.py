"""The results of games that were archived before the server kept results."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from cyclades_server.storage import SaveError
from cyclades_server.storage.journal import Journal, journal_ids
from cyclades_server.storage.results import Finished
from cyclades_server.tables.hall.listings import read_journal


def unlisted_archive(folder: Path, listed: Container[str]) -> list[str]:
    """The tables in the archive of that folder of journals that have no result yet."""
    return [table for table in journal_ids(folder / "archive") if table not in listed]


def archived_results(folder: Path, tables: list[str]) -> list[Finished]:
    """Most of these were abandoned, which a glance tells. One that cannot be read is left out."""
    results = []
    for table in tables:
        journal = Journal(folder / "archive", table)
        with suppress(SaveError):
            if journal.has_ended() and (result := read_journal(journal)[1]):
                results.append(result)
    return results
