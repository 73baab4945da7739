"""`user_path.py add` puts the game's folder on the user's PATH, and `remove` takes it off.

The installer cannot do this itself: it cuts every text at 1,024 characters, and a PATH is longer.
"""

import sys
from pathlib import Path

assert sys.platform == "win32"
import winreg  # noqa: E402

folder = str(Path(__file__).parents[1])
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
    try:
        path, kind = winreg.QueryValueEx(key, "Path")
    except FileNotFoundError:
        path, kind = "", winreg.REG_EXPAND_SZ
    entries = [entry for entry in path.split(";") if path and entry.lower() != folder.lower()]
    if sys.argv[1] == "add":
        entries.append(folder)
    winreg.SetValueEx(key, "Path", 0, kind, ";".join(entries))
