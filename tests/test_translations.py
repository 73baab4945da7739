"""Every string is translated into every language, and each reader gets their own."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from fractions import Fraction
from pathlib import Path
from string import Formatter
from threading import Barrier

import pytest
from babel.messages.mofile import read_mo

from cyclades_server import engine, i18n
from cyclades_server.client.status import Status
from cyclades_server.engine import Fault, Refusal
from cyclades_server.presenter.text import faults, names, rulings, server, times
from cyclades_server.presenter.text.odds import percent
from cyclades_server.protocol.messages import Notice, Refused
from cyclades_server.storage import SaveError
from scripts import translations

SOURCES = sorted(i18n.TRANSLATIONS.glob("*.po"))


def gaps(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def compiled(source):
    """Without the header, which names the Babel that wrote it."""
    with source.with_suffix(".mo").open("rb") as file:
        return {(str(text.id), text.context): text.string for text in list(read_mo(file))[1:]}


@pytest.fixture(scope="module")
def template():
    return translations.template()


def test_each_language_is_named_in_itself():
    named = {"en": "English", "ru": "Русский", "zh_TW": "繁體中文"}
    assert named.items() <= i18n.languages().items()


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_no_string_is_untranslated_and_the_compiled_file_is_current(source, template, tmp_path):
    catalogue = translations.read(source)
    catalogue.update(template, no_fuzzy_matching=True)
    faults = []
    for message in list(catalogue)[1:]:
        english = message.id[0] if message.pluralizable else message.id
        texts = message.string if message.pluralizable else [message.string]
        if (
            message.fuzzy
            or not all(text and gaps(text) == gaps(english) for text in texts)
            or ("%n" in english and "%n" not in texts[-1])
        ):
            faults.append(english)
    assert faults == [], "translate these, then run scripts/translations.py"
    translations.write(catalogue, tmp_path / source.name)
    assert compiled(tmp_path / source.name) == compiled(source)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 troops", "1 troop", "2 troops", "5 troops", "21 troops"]),
        ("ru", ["0 отрядов", "1 отряд", "2 отряда", "5 отрядов", "21 отряд"]),
    ],
)
def test_plurals_are_right(language, expected):
    with i18n.reading(language):
        assert [names.units(count, on_land=True) for count in (0, 1, 2, 5, 21)] == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["12.5%", "3:04", "1/2/20"]),
        ("ru", ["12,5", "15:04", "02.01.2020"]),
        ("zh_TW", ["12.5%", "下午3:04", "2020/1/2"]),
        ("../ru", ["12.5%", "3:04", "1/2/20"]),
    ],
)
def test_numbers_and_dates_are_the_readers(language, expected):
    moment = datetime(2020, 1, 2, 15, 4)
    with i18n.reading(language):
        written = percent(Fraction(1, 8)), times.clock(moment), times.day(moment)
    assert all(map(str.startswith, written, expected)), written


def test_a_code_has_one_sentence_which_str_gives_in_english_for_logs_and_the_wire():
    told = [
        (Refused("Act", "too_poor", {"price": 3}), server.refusal),
        (Refused("Act", "needs_undead"), server.refusal),
        (Refusal("keep_one_gold"), rulings.refusal),
        (Notice("joined", {"name": "Ann"}), server.notice),
        (Status("failed", "barred"), server.failure),
        (SaveError("newer", version=9), server.save_error),
        (Fault("same_name", "Rhodes"), faults.fault),
    ]
    for subject, words in told:
        english = words(subject)
        with i18n.reading("ru"):
            assert str(subject) == english != words(subject)


def test_the_engine_only_marks_its_sentences():
    imports = {
        line
        for path in Path(engine.__file__).parent.rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        if "i18n" in line
    }
    assert imports == {"from cyclades_server.i18n import later"}


def test_no_text_stays_no_text():
    with i18n.reading("ru"):
        assert i18n.tr("") == ""


def test_readers_do_not_disturb_each_other_and_other_threads_have_the_default():
    together = Barrier(3)

    def today():
        together.wait()
        word = i18n.tr("today")
        together.wait()
        return word

    def today_in(language):
        with i18n.reading(language):
            return today()

    i18n.use_language("ru")
    try:
        with ThreadPoolExecutor(2) as pool:
            others = pool.submit(today_in, "zh_TW"), pool.submit(today)
            assert [today_in("en"), *(job.result() for job in others)] == [
                "today",
                "今天",
                "сегодня",
            ]
        assert i18n.language() == "ru"
    finally:
        i18n.use_language("en")
