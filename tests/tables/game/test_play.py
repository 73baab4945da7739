import pytest

from cyclades_server import bots
from cyclades_server.engine import Game, Options, build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    EndTurn,
    March,
    Offer,
    PickRival,
    SwapCreature,
)
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol import wire
from cyclades_server.protocol.messages import Refused, Standing
from cyclades_server.storage import Save, SaveError
from tests.storage.support import mid_auction
from tests.tables.support import BOT, MINE, OPEN, World, mover, play

SHORT = Options(metropolises=1)


def staged(world, game, **settings):
    """Ann in seat 0 of that game, and Bob in all the others."""
    ann, bob = world.client("Ann"), world.client("Bob")
    seats = [MINE, OPEN, OPEN, OPEN]
    ann.do(ask.CreateTable("T", seats, save=Save.of(game), start_when_full=True, **settings))
    bob.do(ask.JoinTable(ann.table.id))
    bob.do(ask.TakeSeat(2))
    bob.do(ask.TakeSeat(3))
    return ann, bob


def ares_turn():
    return build_game(city(Andros=2), then=[(1, "poseidon")])


def first(client, kind):
    return client.act(next(it for it in client.legal if isinstance(it, kind)))


def test_each_client_sees_its_own_gold_and_no_seed(world):
    ann, bob = world.table("Ann", "Bob", bots=1, options=SHORT)
    eve = world.client("Eve")
    eve.do(ask.JoinTable(ann.table.id))
    play(ann, bob)
    seed = world.hall.tables[ann.table.id].match.game.chance.seed
    for client, seats in ((ann, {0}), (bob, {1}), (eve, set())):
        *during, last = [it for it in client.heard if isinstance(it, Standing)]
        assert all(set(it.view.gold) == seats for it in during)
        assert all(it.view.position.to_move in seats for it in during if it.legal)
        assert set(client.start.gold) == seats
        assert set(last.view.gold) == {0, 1, 2}
        assert seed.encode() not in client.raw
        assert client.start.after(client.events).position == ann.view.position


def test_a_wrong_action_is_refused_with_its_reason_and_changes_nothing(world):
    clients = world.table("Ann", "Bob")
    eve = world.client("Eve")
    assert eve.refusal(ask.Act(1, EndTurn())) == "not_at_table"
    eve.do(ask.JoinTable(clients[0].table.id))
    ann = mover(*clients)
    bob = next(it for it in clients if it is not ann)
    journal, good = world.journal(ann).read_bytes(), ann.act(ann.legal[0])
    assert eve.refusal(good) == "not_seated"
    assert bob.refusal(good) == "not_your_turn"
    assert ann.refusal(ask.Act(ann.seq + 1, good.action)) == "stale"
    assert ann.tell(ann.act(Offer(good.action.god, 99))) == [
        Refused("Act", "too_poor", {"price": 99})
    ]
    assert world.journal(ann).read_bytes() == journal
    ann.session.receive(wire.encode(good))
    assert ann.tell(good)[0] == Refused("Act", "stale")
    assert ann.refusal(good) == "stale"
    assert len(bob.history) == 2


def test_one_connection_holds_several_seats(world):
    ann = world.client()
    ann.do(ask.CreateTable("Hot seat", [MINE, BOT, MINE], start_when_full=True))
    for _ in range(20):
        assert set(ann.view.gold) == {0, 2}
        assert ann.view.seat == ann.view.position.to_move
        ann.do(ann.act(ann.legal[0]))


def test_nobody_hears_of_a_step_before_the_journal_has_it(world):
    clients = world.table("Ann", "Bob")
    ann, size = mover(*clients), world.journal(clients[0]).stat().st_size
    ann.session.receive(wire.encode(ann.act(ann.legal[0])))
    eve = world.client("Eve", hello=False)
    eve.session.receive(wire.encode(ask.Hello(1, "Eve", eve.token)))
    eve.session.receive(wire.encode(ask.JoinTable(ann.table.id)))
    assert [len(it.history) for it in (*clients, eve)] == [1, 1, 1]
    assert world.journal(ann).stat().st_size == size
    world.runtime.finish_job()
    assert [len(it.history) for it in (*clients, eve)] == [2, 2, 2]
    assert world.journal(ann).stat().st_size > size


def test_own_actions_are_undone_for_everybody_until_another_player_decides(world, tmp_path):
    ann, bob = staged(world, ares_turn())
    before = ann.view
    assert ann.refusal(ask.Undo(ann.seq)) == "cannot_undo"
    ann.do(first(ann, Build))
    ann.do(ann.act(EndTurn()))
    assert (ann.can_undo, bob.can_undo) == (True, False)
    assert bob.refusal(ask.Undo(bob.seq)) == "cannot_undo"
    stale = bob.act(EndTurn())
    ann.do(ask.Undo(ann.seq))
    assert bob.refusal(stale) == "stale"
    assert (len(bob.history), bob.legal, bob.notices[-1]) == (1, [], "undone")

    restarted = World(tmp_path)
    ann, bob = ann.again(restarted), bob.again(restarted)
    assert (ann.seq, len(ann.history), ann.can_undo) == (3, 1, True)
    ann.do(ask.Undo(ann.seq))
    assert (ann.view, bob.view.position, ann.can_undo) == (before, before.position, False)
    ann.do(ann.act(EndTurn()))
    assert [step.seq for step in bob.history] == [5]
    bob.do(bob.act(bob.legal[0]))
    assert ann.refusal(ask.Undo(ann.seq)) == "cannot_undo"
    restarted.close()


def test_dice_a_card_or_gold_revealed_end_undoing(tmp_path):
    pegasus = build_game(city(Andros=3), city(Milos=3, Ios=1), track=["pegasus"])
    cases = [
        (pegasus, [BuyCreature("pegasus"), March("Andros", "Milos", 3)]),
        (build_game(god="zeus", track=["harpy"]), [SwapCreature("harpy")]),
        (build_game(track=["griffon"]), [BuyCreature("griffon"), PickRival(1)]),
    ]
    for number, (game, actions) in enumerate(cases):
        world = World(tmp_path / str(number))
        ann, _ = staged(world, game)
        for action in actions:
            ann.do(ann.act(action))
            assert ann.can_undo == (action is not actions[-1])
        assert ann.refusal(ask.Undo(ann.seq)) == "cannot_undo"
        world.close()


def test_when_time_runs_out_a_bot_plays_the_rest_of_that_turn_only(world):
    ann, bob = staged(world, ares_turn(), turn_seconds=30)
    assert bob.seconds_left == 30
    world.wait(20)
    ann.do(ann.act(EndTurn()))
    ann.do(ask.Undo(ann.seq))
    ann.do(first(ann, Build))
    assert ann.seconds_left == 10
    world.wait(10)
    assert "time_up" in bob.notices
    assert (bob.view.position.turn.seat, bob.seconds_left, ann.can_undo) == (1, 30, False)
    assert bob.legal
    play(ann, bob, until=lambda: ann.legal)
    assert ann.seconds_left == 30


def test_bots_keep_the_tables_pace_and_wait_while_nobody_watches(world):
    ann = world.client()
    ann.do(ask.CreateTable("Bots", [BOT, BOT], bot_pause=1, start_when_full=True))
    world.wait(5.5)
    assert len(ann.history) == 6
    ann.drop()
    world.wait(50)
    ann = ann.again()
    assert len(ann.history) == 6
    ann.do(ask.Configure(bot_pause=0))
    world.wait(1)
    assert ann.finished


def test_a_hint_is_a_legal_action_with_a_reason_unless_forbidden(world):
    ann, bob = staged(world, ares_turn())
    (hint,) = ann.do(ask.AskHint(ann.seq))
    assert hint.action in ann.legal
    assert hint.reason in bots.REASONS
    assert bob.refusal(ask.AskHint(bob.seq)) == "not_your_turn"
    (cat,) = world.table("Cat", bots=1, hints=False)
    assert cat.refusal(ask.AskHint(cat.seq)) == "no_hints"


def test_a_hints_reason_is_exact_whatever_the_clients_features(world):
    game = build_game(city(Andros=isle(1, metropolis=True), Ios=1, philosophers=2), god="athena")
    ann = world.client(trusted=True, features=())
    ann.do(ask.CreateTable("Near", [MINE] * 4, save=Save.of(game), start_when_full=True))
    (hint,) = ann.do(ask.AskHint(ann.seq))
    assert hint.reason == "sure_win"


def test_a_guests_copy_has_no_seed_and_the_table_is_told(world):
    ann, bob = world.table("Ann", "Bob", bots=1)
    eve = world.client("Eve")
    eve.do(ask.JoinTable(ann.table.id))
    play(ann, bob, until=lambda: len(ann.history) > 70)
    assert eve.refusal(ask.AskSave()) == "not_seated"
    save = bob.do(ask.AskSave())[0].save
    save.check()
    assert (save.chance, save.history, ann.notices[-1]) == (None, ann.history, "save_copied")
    counted = bob.save()
    counted.saved = save.saved
    assert counted == save


def test_gold_from_before_the_history_cannot_be_counted(world):
    ann, _ = staged(world, ares_turn())
    with pytest.raises(SaveError, match="cannot be counted"):
        ann.save()


def test_an_impossible_save_is_refused(world):
    save = mid_auction()
    save.position.kraken = "Atlantis"
    (refused,) = world.client().tell(ask.CreateTable("T", [MINE] * 3, save=save))
    assert refused.code == "bad_save"
    assert "Atlantis" in str(refused)


def test_an_exception_stays_at_its_table_and_loses_nothing(world, monkeypatch):
    clients, others = world.table("Ann", "Bob"), world.table("Cat", "Dee", "Eli")
    apply = Game.apply

    def buggy(game, action):
        events = apply(game, action)
        assert len(game.gold) != 2
        return events

    ann = mover(*clients)
    with monkeypatch.context() as patch:
        patch.setattr(Game, "apply", buggy)
        assert ann.refusal(ann.act(ann.legal[0])) == "server_error"
        play(*others, until=lambda: len(others[0].history) > 10)
    ann.do(ann.act(ann.legal[0]))
    assert len(ann.history) == 2


def test_a_bot_that_keeps_failing_does_not_hold_up_the_game(world, monkeypatch):
    make_bot = bots.make_bot
    monkeypatch.setattr(
        bots, "make_bot", lambda level, seed: make_bot(level.replace("easy", "broken"), seed)
    )
    ann = world.client()
    easy = ask.SeatPlan("bot", level="easy")
    ann.do(ask.CreateTable("T", [easy, easy], start_when_full=True))
    assert len(ann.history) == 1
    world.wait(5)
    assert len(ann.history) > 5
