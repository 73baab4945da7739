"""A server's signed-in browsers and their cookies, as they were first written."""

import json
import re
import shutil

from tests.net.support import Net
from tests.released.support import FIRST
from tests.web.serving import HOST, Served, words

STORED = FIRST.parent / "formats" / "browsers"


def test_browsers_are_known_for_good(tmp_path):
    cookies = json.loads((STORED / "cookies.json").read_text())
    (journal,) = STORED.glob("tables/*.jsonl")
    with Net(tmp_path) as net:
        shutil.copytree(STORED, net.data_dir, copy_function=shutil.copy)
        club = Served(net, address=HOST, password="sesame")

        def own_seat(browser, who):
            page = browser.ask(f"/t/{journal.stem}", Cookie=cookies[who]).text
            return words(re.search(r'<li class="\w+ person mine">.*?<b>(.*?)</b>', page, re.S)[1])

        assert own_seat(club.person(), "signed_in") == "Ann"
        assert own_seat(club.person(), "person") == "Боб"
        assert own_seat(club.guest(), "guest") == "Cat"
        home = club.person().ask("/", Cookie=cookies["person"]).text
        assert '<html lang="ru">' in home and "Asia/Taipei" in home and "Friday" in home
