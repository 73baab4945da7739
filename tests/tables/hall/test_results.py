"""Resigning, and the record of who won."""

import shutil
from datetime import UTC, datetime

import pytest

from cyclades_server.engine import Game, Options
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import Save, SaveError, records
from cyclades_server.storage.results import Finished, Finisher, ResultsOpened, read_results
from cyclades_server.tables.club.ratings import standings
from tests.tables.hall.support import full_disk
from tests.tables.support import BOT, MINE, World, mover, play

SHORT = Options(metropolises=1)


def finished(world, *names, **settings):
    clients = world.table(*names, options=SHORT, **settings)
    play(*clients)
    return clients


def results(client):
    return client.do(ask.AskResults())[0]


def test_a_game_is_recorded_once_and_outlives_its_table(world, tmp_path):
    ann, bob = finished(world, "Ann", "Bob")
    winners = [("Ann", "Bob")[seat] for seat in ann.view.position.winners]
    ann.again(World(tmp_path)).drop()
    world.close()
    after = World(tmp_path, finished_days=0)
    after.wait(2)
    assert not after.hall.directory.entries
    shutil.copy(world.folder / "archive" / world.journal(ann).name, world.folder)
    found = results(World(tmp_path).client("Bob", token=bob.token))
    assert [(it.name, it.winners, it.rated) for it in found.games] == [
        (ann.table.name, winners, True)
    ]
    assert len(read_results(tmp_path / "club" / "results.jsonl")) == 1
    assert (found.standings[0].name, found.standings[0].games, found.standings[0].wins) == (
        winners[0],
        1,
        1,
    )
    assert [it.name for it in found.standings if it.you] == ["Bob"]
    assert len(winners) == 2 or found.standings[0].rating > found.standings[1].rating


def test_a_result_that_a_crash_cut_short_is_written_at_the_next_start(world, tmp_path):
    finished(world, "Ann", bots=1)
    world.close()
    path = tmp_path / "club" / "results.jsonl"
    path.write_bytes(path.read_bytes()[:-30])
    assert len(results(World(tmp_path).client()).games) == 1
    assert len(read_results(path)) == 1


def test_a_table_is_not_archived_before_its_result_is_safe(tmp_path):
    world = World(tmp_path)
    finished(world, "Ann", bots=1)
    world.close()
    (tmp_path / "club" / "results.jsonl").unlink()
    with full_disk():
        after = World(tmp_path, finished_days=0)
        after.wait(5)
        assert after.hall.directory.entries
    after.wait(5)
    assert (len(results(after.client()).games), after.hall.directory.entries) == (1, {})


def test_results_of_a_later_version_are_not_written_into(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "results.jsonl").write_bytes(records.encode(ResultsOpened(2)))
    with pytest.raises(SaveError, match="version 2"):
        World(tmp_path)


def test_a_game_from_a_save_or_with_one_person_twice_is_not_rated(world):
    play(*world.table("Ann", "Bob", save=Save.of(Game.new(2, 1, SHORT))))
    cat = world.client("Cat")
    cat.do(ask.CreateTable("Alone", [MINE, MINE, BOT], SHORT, start_when_full=True))
    cat.do(ask.Resign(0))
    assert cat.seats == [1]
    play(cat)
    (dee,) = world.table("Dee", bots=2, options=SHORT)
    dee.do(ask.TakeSeat(1))
    dee.do(ask.SeatBot(1))
    play(dee)
    found = results(cat)
    assert ([it.rated for it in found.games], found.standings) == ([False] * 3, [])


def test_namesakes_are_two_people_and_bots_are_not_listed(world):
    for _ in range(2):
        (ann,) = finished(world, "Ann", bots=2)
    assert sorted((it.name, it.games) for it in results(ann).standings) == [
        ("Ann", 1),
        ("Ann (2)", 1),
    ]


@pytest.mark.parametrize("settings", [{}, {"pace": "days"}], ids=["live", "days"])
def test_whoever_resigns_loses_even_if_their_bot_wins(world, settings):
    ann, bob = world.table("Ann", "Bob", options=SHORT, **settings)
    ann.do(ask.Resign())
    assert (ann.seats, ann.table.your_resigned, ann.view.gold) == ([], (0,), {})
    assert (bob.table.seats[0].resigned, "resigned" in bob.notices, bob.is_owner) == (True,) * 3
    assert ann.refusal(ask.TakeSeat(0)) == bob.refusal(ask.TakeSeat(0)) == "seat_taken"
    assert ann.refusal(ask.TakeSeat(1)) == "has_resigned"
    assert ann.refusal(ask.Resign()) == "not_seated"
    while not bob.finished:
        bob.do(bob.act(mover(bob).legal[-1]))
    assert bob.view.position.winners == (0,)
    (listed,), found = ann.listed(yours=True), results(ann)
    assert (listed.yours, listed.resigned, listed.winners) == (False, True, ())
    assert found.games[0].winners == []
    assert [(it.name, it.wins) for it in found.standings] == [("Bob", 0), ("Ann", 0)]
    assert bob.refusal(ask.Resign()) == "game_over"


def test_a_live_game_that_its_last_person_resigns_still_ends(world):
    (ann,) = world.table("Ann", bots=1, options=SHORT, bot_pause=5)
    ann.do(ask.Resign())
    ann.do(ask.LeaveTable())
    world.wait(10)
    assert [(it.games, it.wins) for it in results(ann).standings] == [(1, 0)]


def test_a_new_token_inherits_seats_ownership_and_results_and_the_old_one_holds_nothing(
    world, tmp_path
):
    (ann,) = finished(world, "Ann", bots=1)
    ann.do(ask.CreateTable("Second", [MINE, BOT], password="x", start_when_full=True))
    world.close()
    world = World(tmp_path)
    new = world.client("Ann", earlier=(ann.token,))
    assert len(new.listed(yours=True)) == 2
    after = World(tmp_path)
    new, old = after.client(token=new.token), after.client(token=ann.token)
    new.do(ask.JoinTable(ann.table.id))
    assert (new.seats, new.is_owner, results(new).standings[0].you) == ([0], True, True)
    assert (old.listed(yours=True), results(old).standings[0].you) == ([], False)
    assert old.refusal(ask.JoinTable(ann.table.id)) == "table_password"


def test_losing_never_gains_points_however_strong_the_other_losers_are():
    now, games, ratings = datetime.now(UTC), [], [1000]
    for number in range(40):
        rivals = [Finisher(it, it, won=it == "abc"[number % 3]) for it in "abc"]
        games.append(Finished(str(number), "", now, [Finisher("Dee", "d"), *rivals], True))
        ratings.append(standings(games).ranks["d"].rating)
    assert ratings == sorted(set(ratings), reverse=True)


def test_a_game_in_which_a_sleeping_rival_was_replaced_is_not_rated(world):
    ann, bob = world.table("Ann", "Bob", options=SHORT, pace="days")
    bob.drop()
    ann.do(ask.SeatBot(1, "random"))
    play(ann)
    assert not results(ann).games[0].rated
