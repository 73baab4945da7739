"""The messages between clients and servers, as typed structs. Imports neither Twisted nor Qt.

What a client sends is in the module `requests`, and what a server sends in `messages`.
"""

from cyclades_server.exports import imported_on_use
from cyclades_server.protocol.features import FEATURES
from cyclades_server.protocol.invitation import Invitation
from cyclades_server.protocol.messages import Message
from cyclades_server.protocol.requests import (
    CHAT_LENGTH,
    DEFAULT_PORT,
    NAME_LENGTH,
    PROTOCOL,
    Request,
)

_OF_THE_CLIENT = {"Picture": "client.picture", "Status": "client.status"}
__getattr__ = imported_on_use(_OF_THE_CLIENT)
__all__ = [
    *_OF_THE_CLIENT,
    "CHAT_LENGTH",
    "DEFAULT_PORT",
    "FEATURES",
    "NAME_LENGTH",
    "PROTOCOL",
    "Invitation",
    "Message",
    "Request",
]
