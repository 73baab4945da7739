"""run.py, from a copy in a scratch folder. Nothing is installed: pip is never really run."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from cyclades_qt import system_libraries
from cyclades_qt.app import command as window_command
from cyclades_server.cli import main as server_command

ROOT = Path(__file__).parents[1]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")


def load(folder):
    spec = importlib.util.spec_from_file_location("run", folder / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def run(tmp_path):
    clone = tmp_path / "Мои игры"
    clone.mkdir()
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, clone)
    return load(clone)


class Tools:
    """Stands in for venv and pip. `calls` has a word for each, and those in `failing` fail."""

    def __init__(self):
        self.calls, self.failing = [], set()

    def __call__(self, command, **options):
        if "import pip" in command:
            return int("python" in self.failing)
        if "venv" in command:
            Path(command[-1]).mkdir(exist_ok=True)
            self.calls.append("clear" if "--clear" in command else "venv")
        else:
            self.calls.append(command[-1])
        return int(self.calls[-1] in self.failing)

    def during(self, run, with_tools=False):
        self.calls = []
        run.install(with_tools)
        return self.calls


@pytest.fixture
def tools(monkeypatch):
    monkeypatch.setattr(subprocess, "call", Tools())
    return subprocess.call


def lack(monkeypatch, *libraries, installer="apt-get"):
    monkeypatch.setattr(system_libraries, "loads", lambda library: library not in libraries)
    monkeypatch.setattr(shutil, "which", lambda tool: tool == installer)
    for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", ":0")


@linux_only
@pytest.mark.parametrize(
    ("installer", "advice"),
    [
        ("apt-get", "  apt-get update && apt-get install -y libegl1 libxcb-cursor0"),
        ("dnf", "  dnf install -y libglvnd-egl xcb-util-cursor"),
        ("pacman", "  pacman -S --needed libglvnd xcb-util-cursor"),
        ("zypper", "  zypper install -y Mesa-libEGL1 libxcb-cursor0"),
        ("other", "libEGL.so.1, libxcb-cursor.so.0. Install them with your package manager."),
    ],
)
def test_missing_libraries_are_named_before_anything_is_installed(
    run, tools, monkeypatch, installer, advice
):
    lack(monkeypatch, "libEGL.so.1", "libxcb-cursor.so.0", installer=installer)
    with pytest.raises(SystemExit) as stop:
        run.main([])
    assert stop.value.code.strip().endswith(advice)
    assert tools.calls == []


@linux_only
def test_a_package_with_two_missing_libraries_is_named_once(run, monkeypatch):
    lack(monkeypatch, "libglib-2.0.so.0", "libgthread-2.0.so.0")
    with pytest.raises(SystemExit, match=r"-y libglib2\.0-0\n"):
        run.main([])


@linux_only
def test_without_a_display_it_points_to_the_server(run, monkeypatch):
    lack(monkeypatch)
    monkeypatch.delenv("DISPLAY")
    with pytest.raises(SystemExit, match=r"no display.*run\.py serve"):
        run.main(["--quick", "2"])


@linux_only
@pytest.mark.parametrize(
    ("arguments", "missing", "module", "installed"),
    [
        (["--quick", "2"], "", "cyclades_qt", "."),
        (["serve", "--port", "1"], "libGL.so.1", "cyclades_server", "."),
        (["test", "-k", "two words"], "libxcb-cursor.so.0", "pytest", ".[dev]"),
    ],
)
def test_each_command_needs_only_its_own_libraries_and_gets_its_arguments(
    run, tools, monkeypatch, arguments, missing, module, installed
):
    lack(monkeypatch, missing)
    started = []
    monkeypatch.setattr(os, "execv", lambda program, command: started.extend(command))
    monkeypatch.chdir(ROOT)
    run.main(arguments)
    assert started[:4] == [str(run.PYTHON), "-P", "-m", module]
    assert started[-2:] == arguments[-2:]
    assert tools.calls == ["venv", installed]


def test_it_knows_every_command_of_the_server(run):
    assert set(run.SERVER_COMMANDS) == set(server_command.list_commands(None))


def test_an_old_python_is_told_what_is_needed(run, monkeypatch):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later, and this is 3\."):
        run.main([])


def test_help_needs_only_the_standard_library(run):
    command = [sys.executable, "-S", run.ROOT / "run.py", "--help"]
    assert "python run.py serve" in subprocess.check_output(command, text=True)
    assert not run.VENV.exists()


def test_it_installs_again_only_when_more_is_needed(run, tools):
    assert tools.during(run) == ["venv", "."]
    assert tools.during(run) == []
    assert tools.during(run, with_tools=True) == [".[dev]"]
    assert tools.during(run) == []
    (run.ROOT / "pyproject.toml").write_text("# changed")
    assert tools.during(run) == [".[dev]"]


def test_a_moved_clone_gets_a_new_environment(run, tools, tmp_path):
    tools.during(run)
    moved = load(run.ROOT.rename(tmp_path / "elsewhere"))
    assert tools.during(moved) == ["clear", "."]
    assert tools.during(moved) == []


def test_an_environment_whose_python_is_gone_is_made_again(run, tools):
    assert tools.during(run) == ["venv", "."]
    tools.failing = {"python"}
    assert tools.during(run) == ["clear", "."]


def test_an_environment_that_is_not_there_does_not_run(run):
    assert not run.venv_runs()


@pytest.mark.parametrize("stamp", [None, b"", b"\xff", b"7"])
def test_an_environment_that_somebody_else_made_is_not_emptied(run, tools, stamp):
    run.VENV.mkdir()
    if stamp is not None:
        run.STAMP.write_bytes(stamp)
    assert tools.during(run) == ["venv", "."]


@pytest.mark.parametrize(
    ("failing", "advice", "then"),
    [("venv", "python3-venv", ["venv", "."]), (".", "pip says why above", ["."])],
)
def test_a_failed_installation_is_explained_and_taken_up_again(run, tools, failing, advice, then):
    tools.failing = {failing}
    with pytest.raises(SystemExit, match=advice):
        run.install(with_tools=False)
    tools.failing = set()
    assert tools.during(run) == then


def test_the_sources_are_found_in_a_russian_folder_whatever_the_locale(run):
    pytest.importorskip("venv", reason="the Python of the installed game has none")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", run.VENV], check=True)
    sources = [run.ROOT, run.ROOT / "server"]
    sources[1].mkdir()
    listing = next(run.VENV.rglob("site-packages")) / "_editable_impl_cyclades.pth"
    listing.write_text("\n".join(map(str, sources)), encoding="utf-8")
    for _ in range(2):
        run.make_paths_relative()
    command = [run.PYTHON, "-Ic", "import json, sys; print(json.dumps(sys.path[-2:]))"]
    found = subprocess.check_output(command, env=os.environ | {"LC_ALL": "C"})
    assert list(map(Path, json.loads(found))) == sources


@linux_only
def test_the_installed_command_names_a_missing_library_too(monkeypatch):
    lack(monkeypatch, "libxcb-cursor.so.0")
    with pytest.raises(SystemExit, match="apt-get install -y libxcb-cursor0"):
        window_command.main([], standalone_mode=False)


@linux_only
def test_x11s_libraries_are_not_asked_of_wayland(monkeypatch):
    lack(monkeypatch, "libxcb-cursor.so.0")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    system_libraries.check_libraries(window=True)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    with pytest.raises(SystemExit, match="libxcb-cursor"):
        system_libraries.check_libraries(window=True)


@pytest.mark.parametrize("folder", [ROOT, ROOT / "server"])
def test_each_distribution_has_the_licence_and_a_cryptography_for_intel_macs(folder):
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    assert (folder / project["license-files"][0]).read_bytes() == (ROOT / "LICENSE").read_bytes()
    wanted = [it for it in map(Requirement, project["dependencies"]) if it.name == "cryptography"]
    for machine, newest_is_allowed in (("x86_64", False), ("arm64", True)):
        mac = {"sys_platform": "darwin", "platform_machine": machine}
        limits = [it.specifier for it in wanted if not it.marker or it.marker.evaluate(mac)]
        assert all("49.0" in it for it in limits) == newest_is_allowed
