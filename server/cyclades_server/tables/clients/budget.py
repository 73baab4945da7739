"""What a client's requests cost it. A client with no address is trusted, and pays nothing."""

from cyclades_server.protocol import requests as ask
from cyclades_server.tables.clients.limits import Address, Allowance, Limits
from cyclades_server.tables.runtime import Denied, Runtime

BURST_SECONDS = 8
# What a request costs of a client's allowance, if not 1. An action that is accepted is free.
COSTS: dict[type, int] = {
    ask.CreateTable: 20,
    ask.JoinTable: 10,
    ask.Rematch: 10,
    ask.AskSave: 20,
    ask.AskHint: 10,
    ask.AskResults: 10,
    ask.SetOrders: 5,
    ask.ListTables: 5,
    ask.Say: 5,
    ask.Configure: 3,
    ask.Undo: 3,
}
UNREADABLE_COST = 10


class Budget:
    def __init__(self, runtime: Runtime, limits: Limits, address: Address | None) -> None:
        self._runtime, self._limits, self._address = runtime, limits, address
        self.burst = limits.requests_per_second * BURST_SECONDS
        self._allowance = Allowance(limits.requests_per_second, self.burst, runtime.now())

    def spend(self, cost: float) -> float:
        """What is left of the connection's allowance afterwards."""
        return self._allowance.spend(cost, self._runtime.now()) if self._address else self.burst

    def pay_for_work(self, size: float) -> None:
        """Slow work is charged to the address, so reconnecting does not start afresh."""
        if self._address:
            now = self._runtime.now()
            if self._address.work.spend(0, now) < 0:
                raise Denied("too_fast")
            self._address.work.spend(size, now)

    def pay_for_hashing(self, password: str) -> None:
        if password:
            self.pay_for_work(self._limits.line_bytes / 8)
