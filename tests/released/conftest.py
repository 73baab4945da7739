from tests.qt.conftest import people, themed  # noqa: F401
