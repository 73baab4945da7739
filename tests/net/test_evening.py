"""A LAN night and its mishaps, with real processes and sockets."""

import random
import subprocess
import time

from cyclades_server.client import dialling
from cyclades_server.client.keys import interrupted_address
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import SaveGiven, Stepped, Tables
from cyclades_server.storage import read_save, write_save
from cyclades_server.tables import Limits
from tests.net.support import COMMAND, Proxy, play
from tests.storage.support import mid_battle
from tests.tables.support import BOT, MINE, OPEN


def join_the_only_table(player):
    return player.join(player.ask(ask.ListTables(), Tables).tables[0].id)


def test_a_laptop_sleeps_in_a_battle_and_wakes_to_the_same_question(net):
    server, save = net.server(), mid_battle()
    proxy = net.keep(Proxy(server.address))
    seat = save.position.to_move
    ann = net.remote(server.address)
    table = ann.create(*[OPEN if it == seat else MINE for it in range(3)], save=save)
    bob = net.remote(proxy.address, "Bob").join(table)
    question, view = bob.wait(lambda: bob.legal), bob.view
    proxy.asleep = True
    ann.wait(lambda: ann.table.seats[seat].presence == "lost")
    bob.wait(lambda: bob.status.state == "reconnecting")
    assert bob.save().history == ann.history
    bob.send(ask.Say("hello?"))
    ann.send(ask.Say("wake up"))
    bob.wait(lambda: bob.refusals == ["not_connected"])
    ann.wait(lambda: ann.chat)
    proxy.asleep = False
    assert (bob.wait(lambda: bob.legal), bob.view) == (question, view)
    assert [line.text for line in bob.chat] == ["wake up"]
    assert ann.states == ["connecting", "connected"]
    play(ann, bob, until=lambda: not ann.view.position.battle)


def test_silence_is_noticed_at_both_ends_within_15_seconds():
    assert 2 * dialling.PING_SECONDS < Limits().silence_seconds <= 14
    assert 2 * dialling.PING_SECONDS < dialling.SILENCE_SECONDS <= 14


def test_an_action_whose_answer_is_lost_counts_once_though_the_old_socket_is_half_open(net):
    server = net.server()
    proxy = net.keep(Proxy(server.address))
    ann = net.remote(server.address)
    bob = net.remote(proxy.address, "Bob").join(ann.create(MINE, OPEN))
    for _ in range(3):
        play(ann, bob, until=lambda: bob.legal)
        seq, action = bob.seq, bob.legal[-1]
        proxy.cut_on = b'"Stepped"'
        bob.send(bob.act(action))
        for player in (ann, bob):
            player.wait(lambda player=player, seq=seq: player.seq > seq)
        assert (bob.seq, bob.history[-1].action, bob.history) == (seq + 1, action, ann.history)
    assert bob.states.count("reconnecting") >= 3


def test_a_friend_leaves_a_bot_plays_on_and_the_friend_takes_the_seat_back(net):
    server = net.server()
    ann = net.remote(server.address)
    table = ann.create(MINE, OPEN)
    bob = net.remote(server.address, "Bob").join(table)
    play(ann, bob, until=lambda: len(ann.history) > 5)
    bob.close()
    ann.wait(lambda: ann.table.seats[1].presence == "left")
    ann.send(ask.SeatBot(1, "easy"))
    play(ann, until=lambda: sum(step.seat == 1 for step in ann.history) > 10)
    bob = net.remote(server.address, "Bob")
    assert [it.yours for it in bob.ask(ask.ListTables(), Tables).tables] == [True]
    bob.join(table).send(ask.TakeSeat(1))
    ann.wait(lambda: ann.table.seats[1].level is None)
    play(ann, bob, until=lambda: bob.legal)
    assert bob.history == ann.history


def test_a_client_that_was_killed_returns_to_its_seat_by_itself(net):
    server = net.server()
    ann = net.remote(server.address)
    ann.create(MINE, OPEN)
    where = [server.address, "--table", ann.table.name, "--players", "2", "--level", "random"]
    with subprocess.Popen([*COMMAND, "bot", *where, "--data-dir", net.folder / "Bob"]) as bot:
        try:
            play(ann, until=lambda: len(ann.history) > 5)
        finally:
            bot.kill()
    ann.wait(lambda: ann.table.seats[1].presence == "lost")
    bob = net.remote(interrupted_address(net.folder / "Bob"), "Bob")
    assert bob.wait(lambda: bob.seats) == [1]
    play(ann, bob, until=lambda: bob.legal)
    bob.close()
    assert interrupted_address(net.folder / "Bob") is None


def test_after_kill_9_at_any_moment_every_acknowledged_action_is_there(net):
    server = net.server()
    watchers = [net.remote(server.address, name) for name in ("Ann", "Bob", "Cat")]
    for watcher in watchers:
        watcher.create(BOT, BOT, BOT, BOT, bot_pause=0.005)
    chooser = random.Random(1)
    for _ in range(3):
        for watcher in watchers:
            watcher.wait(lambda it=watcher: it.finished or isinstance(it.heard[-1], Stepped))
        time.sleep(chooser.random() / 20)
        server.kill()
        for watcher in watchers:
            watcher.wait(lambda it=watcher: it.status.state == "reconnecting")
        before = [list(watcher.history) for watcher in watchers]
        server.start()
        for watcher, history in zip(watchers, before, strict=True):
            watcher.wait(lambda it=watcher: it.status.state == "connected" and it.history)
            assert watcher.history[: len(history)] == history
    # Read back from the server too, since a picture keeps its history while it reconnects.
    for watcher, history in zip(watchers, before, strict=True):
        late = net.remote(server.address, "Dee").join(watcher.table.id)
        assert late.wait(lambda it=late: it.history)[: len(history)] == history


def test_the_host_is_killed_and_everyone_carries_on(net):
    host = net.hosting_process(guests=4)
    friends = [net.remote(host.address, name) for name in ("Ann", "Bob", "Cat", "Dee")]
    for friend in friends:
        join_the_only_table(friend)
    play(*friends, until=lambda: len(friends[0].history) > 20)
    history, seats = list(friends[0].history), [friend.seats for friend in friends]
    host.kill()
    for friend in friends:
        friend.wait(lambda it=friend: it.status.state == "reconnecting")
    host.start()
    play(*friends, until=lambda: len(friends[0].history) > 40)
    assert friends[3].history[: len(history)] == history
    assert [friend.seats for friend in friends] == seats


def test_one_game_goes_from_a_lan_host_to_offline_to_a_dedicated_server_and_ends(net, tmp_path):
    host, path = net.hosting_process(guests=2), tmp_path / "Игра.cyclades"
    ann, bob = (join_the_only_table(net.remote(host.address, name)) for name in ("Ann", "Bob"))
    play(ann, bob, until=lambda: ann.view.position.cycle == 3 and ann.view.position.offerings)
    host.kill()
    ann.wait(lambda: ann.status.state == "reconnecting")
    write_save(path, ann.save())
    on_the_lan = read_save(path)
    assert (on_the_lan.chance, on_the_lan.gold[2]) == (None, bob.view.gold[2])

    alone = net.offline()
    alone.create(BOT, MINE, BOT, save=on_the_lan)
    play(alone, until=lambda: alone.view.position.cycle == 5)
    write_save(path, alone.ask(ask.AskSave(), SaveGiven).save)
    on_the_train = read_save(path)
    assert on_the_train.history[: len(on_the_lan.history)] == on_the_lan.history

    server = net.server()
    ann = net.remote(server.address)
    table = ann.create(BOT, MINE, OPEN, save=on_the_train)
    bob = net.remote(server.address, "Bob").join(table)
    play(ann, bob)
    final = bob.ask(ask.AskSave(), SaveGiven).save
    assert (final.finished, bob.table.from_save) == (True, True)
    assert final.history[: len(on_the_train.history)] == on_the_train.history
    assert [seat.name for seat in final.seats] == ["Hera", "Ann", "Bob"]
