"""A new Wine prefix that stands for a player's Windows, on a virtual screen of its own."""

import os
import re
import shutil
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

import psutil

from scripts.bundle.windows import COMPILER

USER = "Zoë O'Ли 李"
LOCALES = {"en": "en_US", "ru": "ru_RU", "zh_TW": "zh_TW"}
FONTS = ("dejavu/DejaVuSans.ttf", "dejavu/DejaVuSans-Bold.ttf", "wqy/wqy-microhei.ttc")
OVERRIDES = (
    "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv,winepulse.drv=",
    "mscms,ucrtbase=n,b",
    # Wine has these and a new Windows does not, so the game must bring its own.
    "vcruntime140,vcruntime140_1,msvcp140,msvcp140_1,msvcp140_2=n",
)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Wine did not get there in time"
        time.sleep(0.1)
    return value


class Program:
    """A program under Wine. Its output is piped, since Python cannot start there with a file."""

    def __init__(self, popen):
        self.popen, self.lines = popen, []
        self._reader = threading.Thread(target=self.lines.extend, args=[popen.stdout], daemon=True)
        self._reader.start()

    @property
    def output(self):
        return b"".join(self.lines).decode(errors="replace")

    def wait(self, seconds=300):
        code = self.popen.wait(seconds)
        self._reader.join(5)
        return code


class Prefix:
    def __init__(self, folder, display):
        self.folder = folder
        self.home = folder / "drive_c" / "users" / USER
        self.game = self.home / "AppData/Local/Programs/Cyclades"
        self.data = self.home / "AppData/Local/cyclades"
        self.shortcut = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut /= "Cyclades.lnk"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder.parent),
            "USER": USER,
            "DISPLAY": display,
            "LOCPATH": str(folder.parent),
            "LC_ALL": "en_US.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(OVERRIDES),
            # Wine drops QT_*, and its DirectWrite does not know variable fonts.
            "WINEQT_QPA_PLATFORM": "windows:fontengine=freetype",
        }

    def set_up(self, ucrtbase):
        """Give Wine what Windows 10 has. `ucrtbase` is Microsoft's C library, which NumPy needs."""
        for locale in LOCALES.values():
            compiled = self.folder.parent / f"{locale}.UTF-8"
            subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", compiled], check=True)
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        self.stop()
        windows = self.folder / "drive_c" / "windows"
        for source in (Path(__file__).parent / "stand_ins").glob("*.c"):
            library = windows / "system32" / source.with_suffix(".dll").name
            subprocess.run([COMPILER, "-shared", "-o", library, source], check=True)
        shutil.copy(ucrtbase, windows / "system32")
        for font in FONTS:
            shutil.copy(Path("/usr/share/fonts/truetype", font), windows / "Fonts")
        fonts = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts"
        chinese = ("/v", "WenQuanYi Micro Hei (TrueType)", "/d", "wqy-microhei.ttc")
        self.run("reg", "add", fonts, "/f", *chinese)

    def stop(self):
        """End every program in this prefix, as a power cut would."""
        subprocess.run(["wineserver", "--kill"], env=self.environment)
        self.wait()

    def wait(self):
        subprocess.run(["wineserver", "--wait"], env=self.environment, timeout=120)

    def speak(self, language):
        self.stop()
        self.environment["LC_ALL"] = f"{LOCALES[language]}.UTF-8"

    def start(self, *command, cwd=None, **variables):
        popen = subprocess.Popen(
            ["wine", *map(str, command)],
            env=self.environment | variables,
            cwd=cwd or self.folder.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return Program(popen)

    def run(self, *command, **options):
        program = self.start(*command, **options)
        assert program.wait() == 0, program.output
        return program.output

    def python(self, code, *arguments):
        return self.run(self.game / "runtime/python.exe", "-Xutf8", "-c", code, *arguments).strip()

    def path(self, path):
        """As Windows writes it."""
        return str(PureWindowsPath("C:/", path.relative_to(self.folder / "drive_c")))

    def registry(self, key):
        """All under this key, as the text of a .reg file."""
        self.run("reg", "export", key, r"C:\key.reg", "/y")
        return (self.folder / "drive_c/key.reg").read_text(encoding="utf-16")

    def user_path(self):
        text = self.registry(r"HKCU\Environment").replace("\\\n  ", "")
        digits = re.search(r'"Path"=hex\(2\):(.*)', text, re.IGNORECASE)[1]
        return bytes.fromhex(digits.replace(",", "")).decode("utf-16-le").rstrip("\0")

    def journals(self):
        return list(self.data.glob("autosaves/*.jsonl"))

    def open_games(self):
        """The cards of the game's windows that take links."""
        return list(self.data.glob("windows/*.socket"))

    def processes(self, name):
        """Those of this prefix that run the program of this name."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, IndexError):
                ours = process.environ().get("WINEPREFIX") == str(self.folder)
                if ours and process.cmdline()[0].replace("\\", "/").endswith(f"/{name}"):
                    found.append(process)
        return found

    def xdotool(self, *arguments):
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--class", r"\.exe$").split()

    def photograph(self, path):
        subprocess.run(["import", "-window", "root", path], env=self.environment, check=True)


@contextmanager
def virtual_screen():
    """Gives its DISPLAY. With no socket file, it can be reached only from this network."""
    flags = ["-displayfd", "1", "-nolisten", "unix", "-noreset", "-screen", "0", "1400x900x24"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["Xvfb", *flags], text=True, **quiet) as screen:
        display = f":{screen.stdout.readline().strip()}"
        with subprocess.Popen(
            ["openbox"], env=os.environ | {"DISPLAY": display}, **quiet
        ) as frames:
            try:
                yield display
            finally:
                frames.terminate()
                screen.terminate()
