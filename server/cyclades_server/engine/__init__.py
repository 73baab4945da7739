"""The rules of Cyclades, with no I/O and no clock.

The kinds of action, event and decision are in the modules `actions`, `events` and `decisions`.
"""

from cyclades_server.engine.actions import Action
from cyclades_server.engine.boards.board import BOARDS, Board, board_for
from cyclades_server.engine.boards.faults import BadLayout, Fault, layout_faults
from cyclades_server.engine.boards.file import read_layout, write_layout
from cyclades_server.engine.boards.generator import generate_layout
from cyclades_server.engine.builder import build_game, city, isle
from cyclades_server.engine.chance import Chance
from cyclades_server.engine.events import Event
from cyclades_server.engine.game import Game, Outcome, setup_view
from cyclades_server.engine.invariants import ImpossibleGame
from cyclades_server.engine.layouts import Layout
from cyclades_server.engine.odds import battle_odds
from cyclades_server.engine.position import Position
from cyclades_server.engine.queries import legal_actions, price, winning_landing
from cyclades_server.engine.refusals import IllegalAction, Refusal, why_not
from cyclades_server.engine.rules.battles import Defence, defence
from cyclades_server.engine.rules.creatures import has_target
from cyclades_server.engine.rules.cycle import gods_due_next
from cyclades_server.engine.rules.metropolises import site_buildings
from cyclades_server.engine.rules.offerings import cost as offering_cost
from cyclades_server.engine.rules.offerings import lowest_offer
from cyclades_server.engine.rules.routes import closed_waters, march_route, sail_routes
from cyclades_server.engine.rules.track import creature_price
from cyclades_server.engine.rules.turns import apollo_gift, recruit_price
from cyclades_server.engine.rules.victory import threat
from cyclades_server.engine.terms import Options
from cyclades_server.engine.view import View

__all__ = [
    "BOARDS",
    "Action",
    "BadLayout",
    "Board",
    "Chance",
    "Defence",
    "Event",
    "Fault",
    "Game",
    "IllegalAction",
    "ImpossibleGame",
    "Layout",
    "Options",
    "Outcome",
    "Position",
    "Refusal",
    "View",
    "apollo_gift",
    "battle_odds",
    "board_for",
    "build_game",
    "city",
    "closed_waters",
    "creature_price",
    "defence",
    "generate_layout",
    "gods_due_next",
    "has_target",
    "isle",
    "layout_faults",
    "legal_actions",
    "lowest_offer",
    "march_route",
    "offering_cost",
    "price",
    "read_layout",
    "recruit_price",
    "sail_routes",
    "setup_view",
    "site_buildings",
    "threat",
    "why_not",
    "winning_landing",
    "write_layout",
]
