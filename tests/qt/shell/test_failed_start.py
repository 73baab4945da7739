"""A start that fails, in a real process. Only the system's message box is stood in for."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from cyclades_server.storage import write_save
from tests.qt.support import wait_for

NO_CONSOLE = """
import os, pathlib, sys
from cyclades_qt.shell import failed_start
failed_start._show = lambda text: pathlib.Path(os.environ["BOX"]).write_text(text, "utf-8")
sys.stdout = sys.stderr = None
"""
START = "\nfrom cyclades_qt.app import main\nmain()"


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.setenv("BOX", str(tmp_path / "box"))
    return tmp_path / "box"


@pytest.fixture
def log():
    return Path(os.environ["CYCLADES_DATA_DIR"], "errors.log")


def start(before, *flags):
    line = [sys.executable, "-c", before + START, "--bind", "127.0.0.1", *flags]
    return subprocess.run(line, capture_output=True, timeout=60)


@pytest.mark.parametrize(
    ("fault", "flags", "cause"),
    [
        ("sys.modules['PySide6'] = None", [], "PySide6"),
        ("import cyclades_qt.style.theme as t; t.apply = lambda app: {}['Зевс']", [], "Зевс"),
        ("", ["--quick", "9"], "not in the range"),
        pytest.param(
            "os.environ['QT_QPA_PLATFORM'] = 'none'",
            [],
            "no Qt platform plugin",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Qt adds a box of its own"),
        ),
    ],
    ids=["import", "later", "flag", "abort"],
)
def test_with_no_console_the_cause_is_shown_and_logged(box, log, fault, flags, cause):
    assert start(NO_CONSOLE + fault, *flags).returncode in (1, 2)
    assert cause in box.read_text("utf-8")
    assert box.read_text("utf-8").endswith(f"The details are in {log}")
    assert cause in log.read_text("utf-8")


def test_the_log_goes_elsewhere_if_the_data_folder_cannot_be_found(box, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    assert start(NO_CONSOLE + "sys.modules['platformdirs'] = None").returncode == 1
    [log] = tmp_path.glob("*/errors.log")
    assert "platformdirs" in log.read_text("utf-8")
    assert str(log) in box.read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
def test_from_a_menu_on_linux_a_missing_library_is_named_in_a_box(box, log, tmp_path, monkeypatch):
    (tmp_path / "zenity").write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$BOX"\n')
    (tmp_path / "zenity").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    done = start("import cyclades_qt.system_libraries as s; s.loads = 'libEGL.so.1'.__ne__")
    assert b"lacks: libEGL.so.1" in done.stderr
    assert "lacks: libEGL.so.1" in log.read_text()
    wait_for(lambda: box.exists() and "lacks: libEGL.so.1" in box.read_text())


@pytest.mark.parametrize("module", ["cyclades_qt", "cyclades_server"])
def test_piped_errors_keep_names_outside_the_code_page(module, log, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = subprocess.run([sys.executable, "-m", module, "--Зоя志明"], capture_output=True)
    assert "--Зоя志明" in done.stderr.decode()
    assert not log.exists()


def test_piped_output_keeps_names_outside_the_code_page(midway, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    write_save(tmp_path / "game.cyclades", replace(midway, name="Зоя志明"))
    line = [sys.executable, "-m", "cyclades_server", "check", tmp_path / "game.cyclades"]
    assert "Зоя志明" in subprocess.check_output(line).decode()
