"""The review's own process. It imports no Qt, and so starts quickly."""

import os
import signal
import sys
from contextlib import suppress
from typing import Any

from cyclades_server.analysis.review import review
from cyclades_server.storage.save_file import decode_save


def work(pipe: Any, source: Any, resigned: dict[int, int]) -> None:
    """Read a save from `source`. Send each share that is done, and then the review."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    # Once the window has gone, there is nobody to tell.
    with suppress(OSError, EOFError):
        pipe.send(review(decode_save(source.recv_bytes()), pipe.send, resigned))
