"""The window's language: which one the system asks for, and Qt's own words and formats in it."""

from functools import cache

from babel import Locale, UnknownLocaleError
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cyclades_server import i18n


def best_language(preferred: list[str]) -> str:
    """The first of these locales that we have in the same script, or English."""
    for wanted in map(QLocale, preferred):
        for code in i18n.languages():
            ours = QLocale(code)
            if (ours.language(), ours.script()) == (wanted.language(), wanted.script()):
                return code
    return "en"


def system_language() -> str:
    return best_language(QLocale.system().uiLanguages())


@cache
def _qt_words() -> QTranslator:
    return QTranslator()


def switch_language(code: str | None) -> None:
    """Switch to this language, or with None to the system's. Open widgets keep their text."""
    language = code if code in i18n.languages() else system_language()
    locale = QLocale.system() if code is None else QLocale(language)
    QLocale.setDefault(locale)
    try:
        i18n.use_language(language, str(Locale.parse(locale.name())))
    except UnknownLocaleError:  # Qt may know a locale that Babel does not.
        i18n.use_language(language)
    QCoreApplication.removeTranslator(_qt_words())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _qt_words().load(f"qtbase_{language}", folder):
        QCoreApplication.installTranslator(_qt_words())
