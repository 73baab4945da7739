"""A client meets only what it has declared, and what it asks for is never dropped silently."""

import json

import pytest

from cyclades_server.engine import Game, Options
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Refused
from cyclades_server.storage import Save
from tests.tables.support import MINE, OPEN

GLASS = Options(open_gold=True)
LACKS = ("not_allowed", {"features": "glass"})


def refusal(client, request):
    (refused,) = client.tell(request)
    assert isinstance(refused, Refused)
    return refused.code, refused.values


def test_a_table_is_listed_with_what_it_needs_and_lets_in_only_those_who_have_it(world, glass):
    ann, bo = world.client(features=("glass", "of the future")), world.client("Bo")
    assert "glass" in bo.features
    assert "of the future" not in ann.features
    ann.do(ask.CreateTable("Friday", [MINE, OPEN], GLASS))
    bo.do(ask.ListTables())
    assert bo.tables[0].features == ("glass",)
    assert refusal(bo, ask.JoinTable(ann.table.id, sit=False)) == LACKS
    assert ann.heard[-1].values == {"name": "Bo"}
    cy = world.client("Cy", features=("glass",))
    cy.do(ask.JoinTable(ann.table.id))
    assert cy.seats == [1]


def test_a_client_cannot_open_a_table_that_it_could_not_read(world, glass):
    bo, save = world.client("Bo"), Save.of(Game.new(2, 1, GLASS))
    assert refusal(bo, ask.CreateTable("Friday", [MINE, OPEN], GLASS)) == LACKS
    assert refusal(bo, ask.CreateTable("Friday", [MINE, OPEN], save=save)) == LACKS
    assert not world.hall.directory.listings


def test_a_table_gains_no_need_that_somebody_at_it_lacks(world, glass):
    ann, bo = world.client(features=("glass",)), world.client("Bo")
    ann.do(ask.CreateTable("Friday", [MINE, OPEN]))
    bo.do(ask.JoinTable(ann.table.id))
    assert refusal(ann, ask.Configure(options=GLASS)) == LACKS
    bo.do(ask.LeaveTable())
    ann.do(ask.Configure(options=GLASS))
    assert ann.table.options == GLASS


@pytest.mark.parametrize(
    "sent",
    [
        {"type": "CreateTable", "name": "Two", "seats": [{"kind": "mine"}] * 2},
        {"type": "Configure"},
    ],
)
def test_an_unknown_option_is_refused_by_name(world, sent):
    (ann,) = world.table("Ann", bots=1, start=False)
    line = json.dumps(sent | {"options": {"open_gold": True, "titans": True}}).encode()
    assert refusal(ann, line) == ("bad_message", {"detail": "there is no table option 'titans'"})
    assert ann.table.options == Options()
