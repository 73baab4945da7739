"""A link whose own keys cannot be read fails, rather than be somebody else or trust anybody."""

import pytest

from tests.tables.hall.support import held
from tests.tables.support import BOT, MINE


@pytest.mark.parametrize("name", ["identity.json", "pins.json", "0.json"])
def test_a_guest_keeps_her_keys_and_her_seat(net, name):
    server = net.server("--tls")
    ann = net.remote(server.address)
    table = ann.create(MINE, BOT)
    ann.close()
    path = net.folder / "Ann" / "keys" / name
    before = path.read_bytes()
    with held(path):
        ann = net.remote(server.address)
        assert (ann.failure(), name in str(ann.status)) == ("own_keys", True)
    assert path.read_bytes() == before
    assert net.remote(server.address).join(table).table.your_seats == [0]


@pytest.mark.parametrize("calls", [(), ("stat", "lstat")])
def test_a_host_keeps_its_key_and_does_not_host_without_it(net, calls):
    host = net.host()
    key = host.wait(lambda: host.status.key)
    host.close()
    with held(net.folder / "Ann" / "keys" / "host.pem", *calls):
        assert net.host().failure() == "own_keys"
    host = net.host()
    assert host.wait(lambda: host.status.key) == key
