"""A link to a server of another release."""

import json

import pytest

from cyclades_server.engine import Options
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Refused
from tests.net.support import Proxy
from tests.tables.support import BOT, MINE


def test_a_link_asks_for_no_feature_that_its_server_lacks(net, glass):
    """The server is another process, which does not know the feature."""
    ann = net.remote(net.server().address)
    request = ask.CreateTable("Friday", [MINE, BOT], Options(open_gold=True))
    assert ann.ask(request, Refused) == Refused("CreateTable", "old_server", {"features": "glass"})
    ann.create(MINE, BOT, start_when_full=False)
    assert ann.ask(ask.Configure(options=request.options), Refused).code == "old_server"


def test_a_server_without_identities_is_refused_and_not_greeted(net):
    proxy = net.keep(Proxy(net.server().address))
    proxy.rewrite = b'"identity",', b""
    ann = net.remote(proxy.address)
    assert (ann.failure(), ann.status.values["features"]) == ("old_server", "identity")
    assert b"Hello" not in proxy.seen


def test_a_link_declares_its_features(net, glass):
    host = net.host()
    table = host.create(MINE, ask.SeatPlan("open"), options=Options(open_gold=True))
    assert net.remote(host.status.addresses[0], "Bo").join(table).seats == [1]


@pytest.mark.parametrize(("known", "unknown"), [("OrderDrawn", "ThreatRose"), ("income", "tithes")])
def test_an_event_or_a_reason_of_a_later_release_asks_for_an_update(net, known, unknown):
    proxy = net.keep(Proxy(net.server().address))
    proxy.rewrite = json.dumps(known).encode(), json.dumps(unknown).encode()
    ann = net.remote(proxy.address)
    ann.send(ask.CreateTable("Friday", [MINE, BOT], start_when_full=True))
    assert ann.failure() == "newer_server"
    assert unknown in str(ann.status)
