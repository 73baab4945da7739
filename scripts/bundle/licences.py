"""The licences of all that a build holds, in a folder for each part."""

import re
import shutil
from importlib.metadata import Distribution, distributions
from pathlib import Path

from scripts.bundle import conda

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_QT_WHEELS = ("PySide6_Essentials", "shiboken6")
"""They carry only a note on the commercial licence, which is not the one that we use."""
_INSIDE_QT = ("freetype", "harfbuzz", "libpng", "pcre2", "double-conversion", "icu")
_COMMON = Path("/usr/share/common-licenses")
_README = """\
Cyclades is under the MIT licence, in Cyclades.txt. Each folder here holds the licence of another
part of this build.

Qt, PySide6 and Shiboken (copyright The Qt Company Ltd. and others) are used under version 3 of the
GNU Lesser General Public License, and zeroconf under version 2.1 or later. They are unchanged and
lie in runtime/ as separate files, which you may replace with your own. Their sources are at
https://code.qt.io and https://github.com/python-zeroconf/python-zeroconf. Qt itself holds code
by others, which https://doc.qt.io/qt-6/licenses-used-in-qt.html lists. Portions of this software
are copyright The FreeType Project.

The versions of the Python libraries:

"""


def gather(folder: Path, site: Path, native: list[conda.Package], work: Path) -> None:
    """`native` are the parts that did not come as wheels."""
    for package in native:
        if package.name != "libsqlite":  # It is in the public domain.
            shutil.copytree(package.licences, folder / package.name)
    inside = conda.fetch(work / "inside-qt", "linux-64", "--no-deps", *_INSIDE_QT)
    for package in conda.packages(inside):
        shutil.copytree(package.licences, folder / "Qt" / package.name)
    for name in ("LGPL-3", "GPL-3"):
        shutil.copy(_COMMON / name, folder / "Qt" / f"{name}.txt")

    libraries = sorted(distributions(path=[str(site)]), key=lambda each: each.name.lower())
    for library in libraries:
        if library.name in (*_QT_WHEELS, "cyclades"):
            continue
        notices = [
            file
            for file in library.files or ()
            if file.parts[0].endswith(".dist-info") and _NOTICE.search(file.name)
        ]
        texts = {Path(*file.parts[1:]): file.read_binary() for file in notices}
        for path, text in (texts or {Path("LICENSE.txt"): _declared(library)}).items():
            copy = folder / library.name / str(path).removeprefix("licenses/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(text)
    versions = "".join(f"    {library.name} {library.version}\n" for library in libraries)
    (folder / "README.txt").write_text(_README + versions, encoding="utf-8")


def _declared(library: Distribution) -> bytes:
    """For a wheel with no licence file: its own word on its licence and its authors."""
    fields = ("Name", "Author", "Author-email", "License", "License-Expression")
    stated = {field: library.metadata[field] for field in fields if field in library.metadata}
    if not stated.keys() & {"License", "License-Expression"}:
        raise LookupError(f"{library.name} states no licence")
    return "".join(f"{field}: {value}\n" for field, value in stated.items()).encode()
