"""The messages between clients and servers, as typed structs. Imports neither Twisted nor Qt.

What a client sends is in the module `requests`, and what a server sends in `messages`.
"""

from cyclades_server.protocol.codes import FAILURES, LEAVINGS, NOTICES, REFUSALS, TABLE_REFUSALS
from cyclades_server.protocol.features import FEATURES
from cyclades_server.protocol.invitation import Invitation, find_invitation
from cyclades_server.protocol.messages import Message
from cyclades_server.protocol.picture import Picture
from cyclades_server.protocol.requests import (
    CHAT_LENGTH,
    DEFAULT_PORT,
    NAME_LENGTH,
    PROTOCOL,
    Request,
)
from cyclades_server.protocol.status import FoundServer, Link, Listener, ServerGames, Status

__all__ = [
    "CHAT_LENGTH",
    "DEFAULT_PORT",
    "FAILURES",
    "FEATURES",
    "LEAVINGS",
    "NAME_LENGTH",
    "NOTICES",
    "PROTOCOL",
    "REFUSALS",
    "TABLE_REFUSALS",
    "FoundServer",
    "Invitation",
    "Link",
    "Listener",
    "Message",
    "Picture",
    "Request",
    "ServerGames",
    "Status",
    "find_invitation",
]
