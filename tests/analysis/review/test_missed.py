from cyclades_server.analysis.review import missed_wins
from cyclades_server.bots import winning_lines
from cyclades_server.engine import build_game, city, isle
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


def test_a_win_that_needed_the_dice_was_not_missed():
    def missed(defenders):
        own = city(Andros=5, Ios=isle(0, metropolis=True), C3=1, gold=1)
        game = build_game(own, city(Syros=isle(defenders, metropolis=True), Milos=1))
        assert winning_lines(game.position, 0, "ares", 1)
        save = recorded(game, EndTurn())
        return len(missed_wins(save.start, save.history))

    assert (missed(defenders=1), missed(defenders=4)) == (1, 0)
