"""Zeus's swaps as one chance node: swapping until a wanted card comes, for so many tries."""

from collections.abc import Collection

from cyclades_server.bots.search.tree import (
    Ends,
    Node,
    Option,
    Tree,
    completed,
    nodes_of,
    swap_blindly,
)
from cyclades_server.bots.tactics import Move
from cyclades_server.engine import Game, price
from cyclades_server.engine.actions import BuyCreature, PickCreature, SwapCreature
from cyclades_server.engine.chance import ForcedChance
from cyclades_server.engine.terms import SPECIAL_PRICE, CreatureName

_MOST_WANTED = 4


def _dealt(game: Game, swap: SwapCreature, card: CreatureName) -> Game:
    dealt = Game(game.position.copy(), dict(game.gold), ForcedChance(game.chance.seed, 0, (card,)))
    dealt.suppose(swap)
    return dealt


def _poorer(ends: Ends, seat: int, swaps: int, share: float) -> Ends:
    """The ends after so many more swaps, as a share of all."""
    found = []
    for chance, node in ends:
        game = node.game
        if swaps:
            gold = {**game.gold, seat: max(0, game.gold[seat] - swaps * SPECIAL_PRICE)}
            node = Node(Game(game.position, gold, game.chance))
        found.append((share * chance, node))
    return found


def swap_options(
    tree: Tree, root: Node, cards: Collection[CreatureName]
) -> list[tuple[Option, CreatureName]]:
    """Ways to swap the cheapest card for one of these, each with the card most hoped for."""
    game, position = root.game, root.game.position
    swaps = [action for action in game.legal_actions() if type(action) is SwapCreature]
    deck, seat = position.deck or position.discard, position.stack[-1].seat
    if not swaps or not deck:
        return []
    uses: dict[CreatureName, list[Option]] = {}
    spare = 0
    for card in [card for card in deck if card in cards]:
        dealt, purchase = _dealt(game, swaps[-1], card), BuyCreature(card)
        moves: list[Move] = [(purchase,)]
        if card == "chimera":
            moves = [(purchase, PickCreature(it)) for it in dealt.position.discard if it in cards]
        if moves and purchase in dealt.legal_actions():
            uses[card] = [*completed(dealt, moves, 2)]
            spare = dealt.gold[seat] - price(dealt.position, purchase)
    tree.weigh([node for options in uses.values() for node in nodes_of(options)])
    best = {card: max(options, key=lambda use: use.worth(seat)) for card, options in uses.items()}
    hits = [card for card in best if best[card].worth(seat) > root.chances[seat]]
    hits.sort(key=lambda card: -best[card].worth(seat))
    if not hits:
        return []
    miss = game.copy()
    swap_blindly(miss, swaps[-1])
    most = min(len(deck), 1 + spare // SPECIAL_PRICE)
    found = []
    for wanted in range(1, min(len(hits), _MOST_WANTED) + 1):
        for tries in sorted({min(most, 2), min(most, 5), most}):
            missing, swapped = 1.0, 0.0
            for drawn in range(tries):
                swapped += missing
                missing *= max(0.0, 1 - wanted / (len(deck) - drawn))
            # The swaps beyond the first are charged at their mean, given a hit.
            on_hit = round((swapped - missing * tries) / (1 - missing)) - 1
            ends = [
                end
                for card in hits[:wanted]
                for end in _poorer(best[card].ends, seat, on_hit, (1 - missing) / wanted)
            ]
            ends += _poorer([(1.0, Node(miss))], seat, tries - 1, missing)
            found.append((Option((swaps[-1],), ends), hits[0]))
    tree.weigh(nodes_of(option for option, _ in found))
    return found
