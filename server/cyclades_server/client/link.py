"""What all links share."""

from cyclades_server.client.background import Service
from cyclades_server.client.status import Status
from cyclades_server.net.runtime import reactor
from cyclades_server.protocol import Message, Request, wire
from cyclades_server.protocol.messages import Refused


class BaseLink(Service[Message | Status]):
    """A request is encoded on the caller's thread, which may then change its parts freely."""

    def send(self, request: Request) -> None:
        try:
            line = wire.encode(request)
        except (TypeError, ValueError, OverflowError) as error:
            refusal = Refused(type(request).__name__, "bad_message", {"detail": str(error)})
            reactor.callFromThread(self.tell, refusal)
        else:
            reactor.callFromThread(self.forward, request, line)

    def forward(self, request: Request, line: bytes) -> None:
        raise NotImplementedError
