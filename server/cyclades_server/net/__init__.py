"""Twisted: the listening server, and the links that a client talks through.

The links, `browse`, `watch_games` and `shutdown` use one reactor in a background thread, started
on first use. Listeners are called on that thread.
"""

from cyclades_server.net.background import shutdown
from cyclades_server.net.discovery import browse
from cyclades_server.net.local import host_link, offline_link
from cyclades_server.net.remote import remote_link
from cyclades_server.net.watching import watch_games

__all__ = ["browse", "host_link", "offline_link", "remote_link", "shutdown", "watch_games"]
