"""Tables: the only place where actions are applied. No sockets, and no threads of its own.

A transport opens a `Session` on a `Hall` for each client and feeds it lines. All of it runs on
one thread, and reaches the clock, other threads and bot workers through a `Runtime`.
"""

from cyclades_server.tables.clients.limits import Limits
from cyclades_server.tables.hall.hall import Hall
from cyclades_server.tables.runtime import Peer, Runtime, Timer
from cyclades_server.tables.session import Session

__all__ = ["Hall", "Limits", "Peer", "Runtime", "Session", "Timer"]
