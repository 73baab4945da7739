"""A server that takes browsers, real Chromium with touch, and a browser that is only HTTP."""

import gzip
import http.client
import json
import re
import shutil
import time
from contextlib import contextmanager
from html import unescape
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from tests.net.support import PATIENCE, free_port

CHROMIUM = shutil.which("chromium")
SIZES = {"phone": (360, 740), "side": (844, 390), "tablet": (820, 1180), "desktop": (1440, 900)}
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Only loopback can be reached, and club.example is a name for it.
    "--host-resolver-rules=MAP club.example 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.*",
]
CHOICES = "[data-choice]:visible"


def web_server(net, *flags, **how):
    """As `net.server`, with its address for browsers in `url`."""
    port = free_port()
    server = net.server("--web-port", port, *flags, **how)
    server.url = f"http://127.0.0.1:{port}"
    return server


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """One person's browser. `faults` are its script's errors, and all that its policy blocked."""

    def __init__(self, browser, size="phone", language="en", **how):
        width, height = SIZES[size]
        self.touch = size != "desktop"
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            is_mobile=self.touch,
            locale=language,
            **how,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page, self.faults = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._logged)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def press(self, target):
        """A selector or a locator."""
        found = self.page.locator(target) if isinstance(target, str) else target
        (found.tap if self.touch else found.click)()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sit_down(self, url, name):
        self.page.goto(url)
        self.page.locator("[name=name]").fill(name)
        self.press("[value=sit]")
        self.page.locator("#seats, #board").wait_for()
        return self

    def choose(self, *names):
        for name in names:
            button = self.page.locator(f'[data-choice="{name}"]:visible')
            button.wait_for()
            before = self.question()
            self.press(button)
            self.wait(lambda before=before: self.question() != before)

    def question(self):
        return self.page.evaluate("() => document.body.dataset.stamp")

    def choices(self):
        script = "all => all.map(it => it.dataset.choice)"
        return self.page.locator(CHOICES).evaluate_all(script)

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    @property
    def finished(self):
        return self.page.locator("[data-result]").count() > 0

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, self.text("body")
            self.page.wait_for_timeout(10)
        return result

    def step(self, chooser):
        """Take one of the choices on show, if there are any."""
        if choices := self.choices():
            self.choose(some_choice(choices, chooser))
        return bool(choices)


def some_choice(names, chooser):
    """At random, but mostly onwards, so that a game ends."""
    if "button-yes" in names and chooser.random() < 0.9:
        return "button-yes"
    cheap = [it for it in names if not re.fullmatch(r"offer-\w+-([4-9]|10|more)", it)]
    return chooser.choice(cheap or names)


class Plain:
    """A browser with no script. It keeps cookies, and says where it comes from as one does."""

    def __init__(self, url, headers=(), source=None, tls=None):
        self.url, self.headers = url, dict(headers)
        self.cookies, self.set_cookies = {}, []
        self._source, self._tls = source and (source, 0), tls

    def connect(self):
        parts = urlsplit(self.url)
        how = {"timeout": PATIENCE, "source_address": self._source}
        if self._tls:
            return http.client.HTTPSConnection("127.0.0.1", parts.port, context=self._tls, **how)
        host = parts.hostname if parts.hostname[0].isdigit() else "127.0.0.1"
        return http.client.HTTPConnection(host, parts.port, **how)

    def open(self, path, fields=None, **headers):
        """The response, still unread. A header of None is left out."""
        cookies = [f"{name}={it}" for (name, at), it in self.cookies.items() if path.startswith(at)]
        usual = {"Host": urlsplit(self.url).netloc, "Cookie": "; ".join(cookies)}
        usual |= {} if fields is None else {"Origin": self.url}
        given = usual | self.headers | {name.replace("_", "-"): it for name, it in headers.items()}
        body = urlencode(fields) if isinstance(fields, dict) else fields
        connection = self.connect()
        connection.request(
            "GET" if fields is None else "POST",
            path,
            body,
            {name: it for name, it in given.items() if it is not None} | {"Connection": "close"},
        )
        response = connection.getresponse()
        for line in response.headers.get_all("Set-Cookie", []):
            self.set_cookies.append(line)
            for name, cookie in SimpleCookie(line).items():
                self.cookies[name, cookie["path"]] = cookie.value
        return response

    def ask(self, path, fields=None, **headers):
        with self.open(path, fields, **headers) as response:
            body = response.read()
        packed = response.headers["Content-Encoding"] == "gzip"
        response.text = (gzip.decompress(body) if packed else body).decode()
        return response

    def sit_down(self, link, name, **fields):
        """`link` is a table's id, or its link for guests."""
        path, _, key = link.partition("#")
        self.path = f"/t/{path.rpartition('/')[2]}"
        self.ask(self.path)
        return self.ask(self.path, {"name": name, "key": key, "how": "sit", **fields})

    def look(self):
        """The table's page as it is now."""
        self.html = self.ask(self.path).text
        self.start = json.loads(re.search(r"data-start='([^']*)'", self.html)[1])
        self.choices = [unescape(it) for it in re.findall(r'data-choice="([^"]*)"', self.html)]
        return self.html

    def tap(self, **fields):
        return self.ask(f"{self.path}/tap", fields).status

    def choose(self, name):
        return self.tap(choice=name, stamp=self.start["state"]["stamp"])

    def press(self, text):
        (name,) = set(re.findall(rf'data-do="([^"]*)"[^>]*>{re.escape(text)}<', self.look()))
        return self.tap(do=name)

    def events(self, mark=""):
        with self.open(f"{self.path}/events?mark={mark}") as response:
            for line in response:
                if line.strip():
                    yield json.loads(line.removeprefix(b"data: "))
