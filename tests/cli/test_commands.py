import json
import shutil
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner
from cryptography import x509

from cyclades_server import __version__
from cyclades_server.cli import main
from cyclades_server.net.tls import fingerprint, generate_certificate
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Tables
from cyclades_server.storage import read_save, write_save
from tests.net.support import COMMAND, PATIENCE, play
from tests.storage.support import mid_auction, played
from tests.tables.support import BOT, MINE, OPEN

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def run(*arguments, **how):
    return CliRunner().invoke(main, [str(it) for it in arguments], catch_exceptions=False, **how)


def bot(net, address, *flags):
    command = [*COMMAND, "bot", address, "--table", "Bots", *flags]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    net.enter_context(process)
    net.callback(process.kill)
    return process


def test_three_bots_finish_a_game_through_a_restart_and_print_the_same_result(net):
    server = net.server()
    levels = ("random", "easy", "normal")
    bots = [
        bot(net, server.address, "--players=3", "--delay=.01", f"--level={it}") for it in levels
    ]
    eve = net.remote(server.address, "Eve")
    eve.send(ask.ListTables())
    eve.wait(lambda: eve.tables and eve.tables[0].phase == "playing")
    eve.join(eve.tables[0].id).wait(lambda: len(eve.history) > 10)
    server.kill()
    server.start()
    results = {process.communicate(timeout=PATIENCE)[0].splitlines()[-1] for process in bots}
    assert [process.returncode for process in bots] == [0, 0, 0]
    eve.wait(lambda: eve.finished)
    (result,) = results
    assert result.startswith(eve.table.seats[eve.view.position.winners[0]].city.title())


def test_a_bot_readies_at_a_persons_table_and_says_when_it_cannot_sit(net):
    host = net.host()
    host.send(ask.CreateTable("bots", [MINE, OPEN]))
    address = host.wait(lambda: host.table and host.status.addresses)[0]
    bot(net, address, "--players=2", "--level=random", "--name=Robbie")
    host.wait(lambda: host.table.seats[1].ready)
    assert host.table.seats[1].name == "Robbie"
    late = bot(net, address, "--players=2")
    assert "no free seat" in late.communicate(timeout=PATIENCE)[0]
    assert late.returncode == 1
    assert "not a bot" in run("bot", address, "--table=T", "--players=2", "--level=x").output


def test_check_describes_a_save_or_says_what_is_wrong(tmp_path):
    path, save = tmp_path / "игра.cyclades", mid_auction()
    save.name = "Fri\x1b[2Jday"
    write_save(path, save)
    result = run("check", path)
    assert result.exit_code == 0
    assert all(part in result.output for part in ("3 players", "Борис", "Cycle 3, offerings"))
    assert "\x1b" not in result.output
    write_save(path, played())
    assert "won in cycle" in run("check", path).output
    path.write_bytes(path.read_bytes()[:999])
    for bad, cause in ((path, "stops short"), (tmp_path / "none", "no such file")):
        result = run("check", bad)
        assert (result.exit_code, cause in result.output) == (1, True)


def test_every_command_has_help():
    assert all(name in run("--help").output for name in ("serve", "bot", "arena", "check"))


def test_tables_are_listed_exported_and_removed_while_the_server_runs_or_not(net, tmp_path):
    server, where = net.server(), ["--data-dir", net.data_dir]
    ann, bob = net.remote(server.address), net.remote(server.address, "[bold]Bob")
    playing, waiting = ann.create(MINE, BOT), bob.create(MINE, OPEN)
    play(ann, until=lambda: len(ann.history) > 10)
    rows = json.loads(run("tables", "list", "--json", *where).output)
    assert {row["id"]: row["phase"] for row in rows} == {playing: "playing", waiting: "lobby"}
    assert "[bold]Bob" in run("tables", "list", *where).output

    run("tables", "export", ann.table.name, tmp_path / "out.json", *where)
    save = read_save(tmp_path / "out.json")
    assert (save.history, save.chance) == (ann.history, None)
    assert "--force" in run("tables", "export", playing, tmp_path / "out.json", *where).output
    assert run("tables", "export", playing, tmp_path / "out.json", "--force", *where).exit_code == 0
    assert "not begun" in run("tables", "export", waiting, tmp_path / "no.json", *where).output
    assert "no table" in run("tables", "remove", "../x", *where).output

    assert run("tables", "remove", playing, *where).exit_code == 0
    ann.wait(lambda: ann.table is None)
    assert [it.id for it in ann.ask(ask.ListTables(), Tables).tables] == [waiting]
    server.kill()
    assert run("tables", "remove", waiting, *where).exit_code == 0
    assert json.loads(run("tables", "list", "--json", *where).output) == []


@posix_only
def test_sigterm_stops_cleanly_and_a_second_server_is_refused(net, tmp_path):
    hashed = run("hash-password", input="sesame\nsesame\n").output.split()[-1]
    server = net.server("--password", hashed)
    ann = net.remote(server.address, password="sesame")
    ann.create(MINE, ask.SeatPlan("bot", level="easy"), password="table secret")
    play(ann, until=lambda: len(ann.history) > 5)
    port = server.address.rpartition(":")[2]
    for folder, cause in ((net.data_dir, "another server"), (tmp_path / "other", "is in use")):
        second = [*COMMAND, "serve", "--bind=127.0.0.1", f"--port={port}", f"--data-dir={folder}"]
        result = subprocess.run(second, capture_output=True, encoding="utf-8", timeout=PATIENCE)
        assert (result.returncode, cause in result.stderr) == (1, True)
    server.popen.terminate()
    server.popen.send_signal(signal.SIGINT)
    assert server.popen.wait(PATIENCE) == 0
    ann.wait(lambda: ann.status.code == "shutting_down")
    log = server.log.read_text("utf-8")
    assert "the game begins" in log
    assert not any(secret in log for secret in ("sesame", "secret", hashed))


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limits")
def test_a_real_failing_write_pauses_the_table_until_there_is_room(net):
    import resource

    server = net.server()
    ann = net.remote(server.address)
    table = ann.create(MINE, MINE)
    play(ann, until=lambda: len(ann.history) > 20)
    size = (net.data_dir / "tables" / f"{table}.jsonl").stat().st_size
    before = resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (size + 20, before[1]))
    ann.send(ann.act(ann.legal[0]))
    ann.wait(lambda: ann.table.paused)
    assert len(ann.history) == 21
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, before)
    ann.wait(lambda: len(ann.history) == 22)
    server.kill()
    server.start()
    bob = net.remote(server.address, "Bob").join(table)
    assert bob.wait(lambda: bob.history) == ann.history


def test_a_given_certificate_is_served(net, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    generate_certificate(certificate)
    shutil.copy(certificate, key)
    expected = fingerprint(x509.load_pem_x509_certificate(certificate.read_bytes()))
    flags = ["--certificate", certificate, "--key", key]
    server = net.server(*flags)
    net.remote(server.address, trust=expected).create(MINE, OPEN)
    generate_certificate(key)
    command = [*COMMAND, "serve", "--bind=127.0.0.1", "--port=0", "--data-dir", tmp_path / "b"]
    result = subprocess.run(
        [*command, *flags], capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    assert "not this certificate's" in result.stderr


@pytest.mark.parametrize(
    ("module", "name"), [("cyclades_server", "cyclades-server"), ("cyclades_qt", "cyclades")]
)
def test_both_commands_print_their_version(module, name):
    printed = subprocess.check_output([sys.executable, "-m", module, "--version"], encoding="utf-8")
    assert printed == f"{name} {__version__}\n"
