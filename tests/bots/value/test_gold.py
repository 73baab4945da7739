from cyclades_server.bots.value.gold import counted, guessed
from cyclades_server.engine import Game
from tests.bots.support import decisions


def test_gold_is_counted_from_public_events_alone():
    for game, events, _ in decisions(["random"] * 4, 2, cycles=25):
        assert counted(game.view(game.to_move), events) == game.gold


def test_gold_is_guessed_when_the_history_lacks_its_beginning():
    game, events = Game.begin(4, 1)
    gold = counted(game.view(0), events[1:])
    assert gold == guessed(game.view(0))
    assert gold[0] == 7
