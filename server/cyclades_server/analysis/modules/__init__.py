"""What each rules module adds to the analysis."""

from cyclades_server.analysis.modules import hades

LANDINGS = {"hades": hades.landings}
"""For a position, a seat and an island: each number of troops that could land, with its route."""
