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
from cyclades_server.engine.modules import register
from cyclades_server.engine.odds import battle_odds
from cyclades_server.engine.position import Position
from cyclades_server.engine.queries import has_target, legal_actions, price, winning_landing
from cyclades_server.engine.refusals import IllegalAction, Refusal, why_not
from cyclades_server.engine.rulebook import MODULES
from cyclades_server.engine.rules.battles import Defence, defence
from cyclades_server.engine.rules.cycle import gods_due_next
from cyclades_server.engine.rules.dispatch import ChoiceRules
from cyclades_server.engine.rules.gods import GodRules, apollo_gift, god_rules
from cyclades_server.engine.rules.metropolises import site_buildings
from cyclades_server.engine.rules.offerings import cost as offering_cost
from cyclades_server.engine.rules.offerings import lowest_offer
from cyclades_server.engine.rules.powers import FigurePower, Power
from cyclades_server.engine.rules.routes import closed_waters, march_route, sail_routes
from cyclades_server.engine.rules.track import creature_price
from cyclades_server.engine.rules.turns import recruit_price
from cyclades_server.engine.rules.victory import threat
from cyclades_server.engine.ruleset import Module
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import Options
from cyclades_server.engine.view import View

__all__ = [
    "BOARDS",
    "MODULES",
    "Action",
    "BadLayout",
    "Board",
    "Chance",
    "ChoiceRules",
    "Defence",
    "Event",
    "Fault",
    "FigurePower",
    "Game",
    "GodRules",
    "IllegalAction",
    "ImpossibleGame",
    "Layout",
    "Module",
    "Options",
    "Outcome",
    "Position",
    "Power",
    "Refusal",
    "State",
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
    "god_rules",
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
    "register",
    "sail_routes",
    "setup_view",
    "site_buildings",
    "threat",
    "why_not",
    "winning_landing",
    "write_layout",
]
