import os

import pytest

from tests.net.conftest import net as net
from tests.web.support import CHROMIUM, chromium


@pytest.fixture
def browser():
    if CHROMIUM is None:
        assert not os.environ.get("CYCLADES_REQUIRE_BROWSER"), "chromium is not on PATH"
        pytest.skip("the tests in a real browser need chromium on PATH")
    with chromium() as browser:
        yield browser
