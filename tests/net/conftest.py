import pytest

from tests.net.support import Net


@pytest.fixture
def net(tmp_path):
    with Net(tmp_path) as net:
        yield net
