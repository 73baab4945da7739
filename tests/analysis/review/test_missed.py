from cyclades_server.analysis.review import missed_wins
from cyclades_server.engine import build_game
from cyclades_server.engine.actions import EndTurn, Recruit
from tests.analysis.review.support import recorded, two_short


def one_philosopher_short(gold):
    return build_game(two_short(gold), god="athena")


def test_a_turn_that_ends_short_of_a_sure_win_missed_it():
    save = recorded(one_philosopher_short(gold=4), EndTurn())
    [missed] = missed_wins(save.start, save.history)
    assert (missed.step, missed.seat, missed.view) == (0, 0, save.start)
    assert missed.line.actions[0] == Recruit("philosopher")


def test_a_win_that_was_taken_or_could_not_be_paid_for_was_not_missed():
    game = one_philosopher_short(gold=4)
    [missed] = missed_wins((it := recorded(game, EndTurn())).start, it.history)
    taken = recorded(game, *missed.line.actions, EndTurn())
    too_dear = recorded(one_philosopher_short(gold=3), EndTurn())
    assert [missed_wins(it.start, it.history) for it in (taken, too_dear)] == [[], []]
