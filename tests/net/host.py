"""Stands in for a window that hosts: `host DATA_DIR BIND PORT GUESTS [phones]`.

It carries on its autosave if it has one, and its own seat is played at random. Bound to every
interface, which tests do only inside a network namespace, it announces itself. It prints its
address, or with `phones` their link.
"""

import random
import sys
from pathlib import Path
from queue import SimpleQueue

from cyclades_server.client.local import host_link
from cyclades_server.client.picture import Picture
from cyclades_server.client.status import Status
from cyclades_server.protocol.messages import BrowserLink, Standing
from cyclades_server.protocol.requests import CreateTable, InviteGuests, SeatPlan
from cyclades_server.storage import list_autosaves
from cyclades_server.web import hosted_site


def main(data_dir, bind, port, guests, phones):
    inbox, picture, chooser = SimpleQueue(), Picture(), random.Random(1)
    autosave = next((it.id for it in list_autosaves(data_dir)), None)
    link = host_link(
        inbox.put, data_dir, name="Hera", bind=bind, port=port, announce=not bind, site=hosted_site
    )
    seats = [SeatPlan("mine"), *[SeatPlan("open")] * guests]
    link.send(CreateTable("Friday", seats, start_when_full=True, autosave=autosave, seed=2))
    while picture.table is None:
        picture.fold(inbox.get())
        assert picture.status.state != "failed", picture.status
    if phones:
        link.send(InviteGuests())
    else:
        print(picture.status.addresses[0], flush=True)
    while not isinstance(item := inbox.get(), Status):
        picture.fold(item)
        if isinstance(item, BrowserLink):
            print(item.urls[0], flush=True)
        elif isinstance(item, Standing) and item.legal:
            link.send(picture.act(chooser.choice(item.legal)))


if __name__ == "__main__":
    main(
        Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), int(sys.argv[4]), "phones" in sys.argv[5:]
    )
