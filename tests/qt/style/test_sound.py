"""Playing, on miniaudio's null backend, which takes samples in real time and drops them,
and on a PulseAudio that does the same.
"""

import os
import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cyclades_qt.profile.settings import Settings
from cyclades_qt.style import audio_device, sound, speaker
from cyclades_server.engine import build_game
from tests.qt.support import wait_for


@pytest.fixture
def output(monkeypatch):
    """The speaker, with `peaks` of all that its devices took, and the `openers` of those."""
    monkeypatch.setattr(speaker, "_LINGER", 0.1)
    sound.set_up()
    sound.configure(100, 100, chime=True)
    output, start = sound._speaker, audio_device.start
    output.peaks, output.openers = [], []

    def start_and_listen(read):
        def listen(frames):
            samples = read(frames)
            output.peaks.append(max(samples))
            return samples

        output.openers.append(threading.current_thread())
        return start(listen)

    monkeypatch.setattr(audio_device, "start", start_and_listen)
    yield output
    sound.shut_down()


def sounded(output):
    return max(output.peaks, default=0) > 0.005


def run(script, **environment):
    done = subprocess.run(
        [sys.executable, "-c", f"import sys, time\nfrom cyclades_qt.style import sound\n{script}"],
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )
    return done.returncode, done.stdout, done.stderr


def test_a_burst_opens_one_device_off_this_thread_and_silence_closes_it(output):
    for _ in range(1000):
        sound.play("coins")
    wait_for(lambda: sounded(output))
    wait_for(lambda: output.device is None)
    assert [it.name for it in output.openers] == ["sound"]
    assert max(output.peaks) < 0.3
    sound.play("dice")
    wait_for(lambda: len(output.openers) == 2)


def test_the_ambience_holds_the_device_until_it_is_off_or_silent(output):
    sound.ambience(True)
    wait_for(lambda: sounded(output))
    assert output.device.backend == "Null"
    sound.configure(100, 0, chime=True)
    wait_for(lambda: output.device is None)
    sound.configure(100, 50, chime=True)
    wait_for(lambda: output.device and output.mixer.busy)
    sound.ambience(False)
    wait_for(lambda: output.device is None)


def test_a_device_that_goes_away_is_replaced(output):
    sound.ambience(True)
    wait_for(lambda: sounded(output))
    lost = output.device
    lost.stop()
    wait_for(lambda: output.device not in (None, lost))


@pytest.fixture
def pulseaudio(monkeypatch, tmp_path_factory):
    """Ends the test's own sound server, which has no card, or starts it."""
    if not shutil.which("pulseaudio"):
        pytest.skip("PulseAudio is not installed")
    folder, servers = tmp_path_factory.mktemp("pulse"), []
    socket = folder / "socket"
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(folder))
    for name in ("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"):
        monkeypatch.setenv(name, f"unix:path={folder}/none")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
    monkeypatch.setenv("CYCLADES_AUDIO_BACKEND", "pulseaudio")
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"]
    command += ["--use-pid-file=no", "-L", "module-null-sink norewinds=1"]
    command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]

    def switch(on):
        for server in servers:
            server.kill()
            server.wait()
        socket.unlink(missing_ok=True)
        if on:
            servers.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            wait_for(socket.exists)

    yield switch
    switch(on=False)


@pytest.mark.parametrize("stays_away", [False, True])
def test_sound_returns_after_pulseaudio_restarts(pulseaudio, output, monkeypatch, stays_away):
    monkeypatch.setattr(speaker, "_RETRY", 0.2)
    monkeypatch.setattr(speaker, "_STALL", 1)
    pulseaudio(on=True)
    sound.ambience(True)
    wait_for(lambda: sounded(output))
    assert output.device.backend == "PulseAudio"
    pulseaudio(on=False)
    if stays_away:
        wait_for(lambda: output.device is None and len(output.openers) > 1)
    pulseaudio(on=True)
    output.peaks.clear()
    wait_for(lambda: sounded(output))


def test_a_device_that_reads_is_kept(output, monkeypatch):
    monkeypatch.setattr(speaker, "_STALL", 1)
    sound.ambience(True)
    wait_for(lambda: len(output.peaks) > 50)
    assert len(output.openers) == 1


def test_a_missing_or_damaged_file_silences_only_itself(output, monkeypatch, tmp_path, capfd):
    (tmp_path / "coins.ogg").write_bytes((speaker.SOUNDS / "coins.ogg").read_bytes())
    (tmp_path / "dice.ogg").write_bytes(b"OggS and nothing more")
    monkeypatch.setattr(speaker, "SOUNDS", tmp_path)
    sound.ambience(True)
    sound.play("dice")
    wait_for(lambda: output.peaks and output.device is None)
    assert not sounded(output)
    sound.play("coins")
    wait_for(lambda: sounded(output))
    assert capfd.readouterr().err == ""


def test_nothing_is_loaded_before_set_up_or_while_muted():
    script = """
import threading
sound.play("coins"), sound.ambience(True)
sound.set_up(), sound.configure(0, 0, True)
sound.play("coins"), sound.ambience(True)
print("miniaudio" in sys.modules, threading.active_count())
"""
    assert run(script) == (0, "False 1\n", "")


@pytest.mark.parametrize(
    ("library", "backend"), [(False, "null"), (True, "nonsense"), (True, "alsa")]
)
def test_without_a_library_or_a_device_nothing_is_said(library, backend, tmp_path):
    # With an empty configuration ALSA knows of no device, whatever this computer has.
    (tmp_path / "alsa.conf").touch()
    script = f"""
if not {library}: sys.modules["miniaudio"] = None
sound.set_up(), sound.configure(100, 100, True)
sound.play("coins")
while sound._speaker._asked: time.sleep(0.01)
print(sound._speaker.device)
"""
    environment = {"CYCLADES_AUDIO_BACKEND": backend, "ALSA_CONFIG_PATH": f"{tmp_path}/alsa.conf"}
    assert run(script, **environment) == (0, "None\n", "")


def test_the_program_ends_cleanly_in_the_middle_of_a_sound():
    script = """
sound.set_up(), sound.configure(100, 100, True)
sound.play("victory")
while not sound._speaker.mixer.busy: time.sleep(0.01)
"""
    assert run(script) == (0, "", "")


def test_the_menu_and_the_mute_key_set_the_volumes_and_are_remembered(output, people):
    ann, mixer = people(), output.mixer
    ann.sit_down(build_game())
    ann.menu("background_volume_20")
    ann.menu("effects_volume_100")
    wait_for(lambda: sounded(output))
    assert (mixer.effects, mixer.background) == pytest.approx((1, 0.04))
    for gains in ((0, 0), (1, 0.04), (0, 0)):
        QTest.keyClick(ann.window.windowHandle(), Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
        assert (mixer.effects, mixer.background) == pytest.approx(gains)
    ann.quit()
    sound.configure(50, 50, chime=True)
    again = people()
    assert (mixer.effects, mixer.background) == (0, 0)
    again.menu("mute")
    assert (mixer.effects, mixer.background) == pytest.approx((1, 0.04))


def test_the_chime_setting_decides_whether_my_turn_is_heard(output, people, monkeypatch):
    ann, played = people(), []
    monkeypatch.setattr(output, "play", played.append)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
    ann.window.alert()
    sound.play("turn")
    sound.play("dice")
    ann.menu("chime")
    ann.window.alert()
    assert played == ["dice", "turn"]


@pytest.mark.parametrize(
    ("text", "volume", "wrong"),
    [("35 %", 35, 0), ("Off", 0, 0), ("0", 0, 0), ("", 80, 0), ("101", 80, 1), ("loud", 80, 1)],
)
def test_a_volume_as_people_write_it(tmp_path, text, volume, wrong):
    (tmp_path / "settings.ini").write_text(f"effects_volume = {text}\n")
    settings = Settings(tmp_path)
    assert (settings.effects_volume, len(settings.problems)) == (volume, wrong)
