"""Each seat's chance to win, from one position and its gold, with whoever is to move playing on."""

from random import Random

from cyclades_server.bots.auction.bidders import fancied
from cyclades_server.bots.auction.search import trials_for
from cyclades_server.bots.battles import clash_of, endings, fight_on, fought
from cyclades_server.bots.search.turn import mean
from cyclades_server.bots.skills import SKILLS, Skill
from cyclades_server.bots.thinking import Thinker
from cyclades_server.bots.value.judge import Chances
from cyclades_server.engine import Game

_GLANCE = Skill(breadth=3, positions=80, exact=2, pace=2)
_TRIALS = 6


def chances(game: Game, hastily: bool = False) -> Chances:
    """A battle counts as fought to the end. `hastily`, the turns of an auction are not planned."""
    position = game.position
    seats = range(len(position.players))
    if position.winners or not position.cycle:
        sharing = position.winners or seats
        return [(seat in sharing) / len(sharing) for seat in seats]
    action = fight_on(position)
    if clash := clash_of(position, action):
        ends = [(odds, fought(game, action, clash, left)) for odds, left in endings(clash)]
        return mean([(odds, chances(after)) for odds, after in ends])
    bot = Thinker(_GLANCE, 0)
    if position.phase == "turns":
        return bot.mind.playouts.foreseen(bot.lines(game)[0])[0]
    bidders = bot.mind.bidders(game, _GLANCE if hastily else SKILLS["master"])
    offers, seat = bidders.offers([position])[0], position.stack[-1].seat
    trials = [
        (fancied(offers, fancies[seat]), fancies)
        for fancies in trials_for(position, Random(position.cycle), _TRIALS)
    ]
    closings = [auction for auction, _ in bidders.played_out(position, trials, set())]
    return mean([(1 / _TRIALS, each) for each in bidders.worths.of_closed(closings)])
