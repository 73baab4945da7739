"""Runs first in the standalone folder, to keep its libraries from the programs that it starts.

PyInstaller points LD_LIBRARY_PATH at the folder. This process has read it by now, and the system's
browser must not load these libraries in place of its own.
"""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # So a bot's worker process has to set the path for itself, as the first process did.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
