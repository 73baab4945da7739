"""Twisted: the listening server, TLS, announcing it, its notices and its workers.

The links that the manual shows here are the client's. They, `browse`, `watch_games` and `shutdown`
use one reactor in a background thread, started on first use. Listeners are called on that thread.
"""

from cyclades_server.exports import imported_on_use

_OF_THE_CLIENT = {
    "browse": "client.browsing",
    "host_link": "client.local",
    "offline_link": "client.local",
    "remote_link": "client.remote",
    "shutdown": "client.background",
    "watch_games": "client.watching",
}
__getattr__ = imported_on_use(_OF_THE_CLIENT)
__all__ = [*_OF_THE_CLIENT]
