"""`master` with a count of its work, which bounds a review as a clock would, but repeats."""

from cyclades_server.bots.auction.search import AuctionSearch
from cyclades_server.bots.search.turn import TurnSearch
from cyclades_server.bots.skills import SKILLS
from cyclades_server.bots.thinking import Thinker
from cyclades_server.engine import Game
from cyclades_server.engine.actions import Sail

EFFORT = 300_000
"""With so many positions weighed, a review begins on no further auction or cycle of turns."""


class Reviewer(Thinker):
    def __init__(self) -> None:
        super().__init__(SKILLS["master"], 0)
        self.effort = 0

    def turn(self, game: Game, last: Sail | None = None) -> TurnSearch:
        search = super().turn(game, last)
        self.effort += search.weighed
        return search

    def auction(self, game: Game) -> AuctionSearch:
        search = super().auction(game)
        self.effort += search.weighed
        return search
