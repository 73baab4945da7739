"""Translation. Every visible string passes through `tr`, in Qt's nameless context."""

import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cyclades_resources import TRANSLATIONS

_ENGLISH_PLURAL = re.compile(r"\((e?s)\)")
_installed: list[QTranslator] = []
_language = "en"


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """The text in the player's language. With `n`, "%n troop(s)" takes the right plural."""
    translated = QCoreApplication.translate("", text, comment or None, n)
    return translated if n < 0 else _ENGLISH_PLURAL.sub("" if n == 1 else r"\1", translated)


def later(text: str) -> str:
    """Marks a text in a table for translators; `tr` translates it where it is used."""
    return text


def languages() -> dict[str, str]:
    """Each available language's code, with its name in that language."""
    codes = sorted(path.stem.removeprefix("cyclades_") for path in TRANSLATIONS.glob("*.qm"))
    names = {code: QLocale(code).nativeLanguageName().capitalize() for code in codes}
    return {"en": "English", **names}


def best_language(preferred: list[str]) -> str:
    """The first of these locales that we have in the same script, or English."""
    for wanted in map(QLocale, preferred):
        for code in languages():
            ours = QLocale(code)
            if (ours.language(), ours.script()) == (wanted.language(), wanted.script()):
                return code
    return "en"


def system_language() -> str:
    return best_language(QLocale.system().uiLanguages())


def language() -> str:
    return _language


def use_language(code: str | None) -> None:
    """Switch to this language, or with None to the system's. Open widgets keep their text."""
    global _language
    _language = code if code in languages() else system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale.system() if code is None else QLocale(_language))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("cyclades", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(f"{name}_{_language}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
