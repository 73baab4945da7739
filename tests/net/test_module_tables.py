"""A game with modules over real sockets, with a bot and hints in the server's workers."""

from cyclades_server.engine import MODULES, Options
from cyclades_server.engine.modules.hades import ThreatRolled
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import HintGiven
from tests.engine.support import announced
from tests.net.support import play
from tests.tables.support import MINE, OPEN


def test_two_people_and_a_bot_place_their_pieces_and_play_on(net):
    server = net.server()
    ann = net.remote(server.address)
    table = ann.create(
        MINE, OPEN, ask.SeatPlan("bot", level="easy"), options=Options(modules=tuple(MODULES))
    )
    bob = net.remote(server.address, "Bob").join(table)
    play(ann, bob, until=lambda: bob.legal and bob.view.position.phase == "turns")
    assert bob.view.position.cycle == 0
    assert bob.ask(ask.AskHint(bob.seq), HintGiven).reason == "rich_island"
    play(ann, bob, until=lambda: bob.view.position.cycle == 3)
    assert len(announced(ThreatRolled, bob.events)) == 3
    assert ann.view.position == bob.view.position
    assert "bot failed" not in (net.folder / "server.log").read_text("utf-8")
