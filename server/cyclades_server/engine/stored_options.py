"""The table options in stored games, which mean by a missing option what their release meant."""

import re

_OPTIONS = re.compile(rb'"options"\s*:\s*\{(?=\s*")')


def with_stated_options(stored: bytes) -> bytes:
    """The JSON with `free_site_first` in all its options: 0.1 and 0.2 left it out when false.

    It goes in first, so that where the key is there already, that later one counts.
    """
    return _OPTIONS.sub(rb'\g<0>"free_site_first":false,', stored)
