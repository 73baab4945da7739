import gc
import sys
import weakref

from cyclades_server.net.collector import Collector
from tests.tables.support import ManualRuntime


class Ring:
    def __init__(self):
        self.itself = self


def test_young_garbage_goes_at_once_and_old_garbage_when_memory_has_grown():
    runtime, old = ManualRuntime(), Ring()
    gc.collect()
    gc.disable()
    try:
        Collector(runtime).collect()
        young, old = weakref.ref(Ring()), weakref.ref(old)
        runtime.wait(6)
        assert (young(), type(old())) == (None, Ring)
        ballast = [object() for _ in range(sys.getallocatedblocks())]
        runtime.wait(6)
        assert ballast and old() is None
    finally:
        gc.enable()
