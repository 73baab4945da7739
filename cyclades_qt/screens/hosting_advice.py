"""What a host should check when friends cannot get in."""

import sys
from urllib.parse import urlsplit

from PySide6.QtWidgets import QWidget

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.style import theme
from cyclades_qt.widgets.basics import column, label
from cyclades_server.i18n import later, tr
from cyclades_server.net.addresses import is_loopback, parse_address
from cyclades_server.protocol.messages import BrowserLink

_MOST_ADDRESSES = 3
_FIREWALLS = {
    "win32": later(
        "Windows Firewall must let this program in on TCP port {port}, "
        "also if Windows calls the network public."
    ),
    "darwin": later("The firewall in System Settings must let this program in on TCP port {port}."),
}
_OTHER_FIREWALL = later("A firewall here, such as ufw or firewalld, must admit TCP port {port}.")


def advice(
    addresses: tuple[str, ...], system: str = sys.platform, phones: int | None = None
) -> str:
    """For a host at these addresses, the likeliest first. `phones` is their port, if it is open."""
    host, port, _ = parse_address(addresses[0])
    if is_loopback(host):
        return tr(
            "Only this computer can reach the table. "
            "For friends to get in, connect to a network and host again, without --bind."
        )
    checks = (
        tr("They must be on the same network as you. A guest Wi-Fi often keeps devices apart."),
        tr(_FIREWALLS.get(system, _OTHER_FIREWALL)).format(port=port),
        *[tr("Phones need TCP port {port} as well.").format(port=phones)] * bool(phones),
        tr("If the game is not in their list, they type its address: {addresses}").format(
            addresses=", ".join(addresses[:_MOST_ADDRESSES])
        ),
    )
    return "\n• ".join((tr("If friends cannot get in:"), *checks))


class HostingAdvice(QWidget):
    """The advice in a host's lobby, for as long as a seat is open."""

    def __init__(self, session: ClientSession) -> None:
        super().__init__()
        self._session = session
        self.words = label(size=12, colour=theme.MUTED, wrap=True)
        self._phones: int | None = None
        self.setLayout(column(self.words))
        session.received.connect(self._receive)

    def _receive(self, item: object) -> None:
        if isinstance(item, BrowserLink) and self._session.kind == "hosted":
            self._phones = urlsplit(item.urls[0]).port
            self.refresh()

    def refresh(self) -> None:
        session, table = self._session, self._session.picture.table
        waiting = table is not None and any(seat.kind == "open" for seat in table.seats)
        wanted = waiting and session.kind == "hosted" and bool(session.addresses)
        self.words.setText(advice(session.addresses, phones=self._phones) if wanted else "")
        self.setVisible(wanted)
