"""The yardstick of server_load.py: a bare Twisted relay that syncs a line per move in a thread.

A client's first line names its table. Every later line is synced, then sent to the whole table.
"""

import os
import sys
from collections import defaultdict

from twisted.internet import reactor
from twisted.internet.protocol import Factory
from twisted.internet.threads import deferToThread
from twisted.protocols.basic import LineOnlyReceiver

tables = defaultdict(list)
journals = {}


def store(journal, line):
    os.write(journal, line + b"\n")
    os.fsync(journal)


class Relay(LineOnlyReceiver):
    delimiter = b"\n"
    table = None

    def connectionMade(self):
        self.transport.setTcpNoDelay(True)

    def lineReceived(self, line):
        if self.table is None:
            self.table = int(line)
            tables[self.table].append(self)
            if self.table not in journals:
                flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND
                journals[self.table] = os.open(f"{sys.argv[1]}/{self.table}.jsonl", flags)
            self.sendLine(b'{"type":"Welcome"}')
        elif line == b'{"type":"Ping"}':
            self.sendLine(b'{"type":"Pong"}')
        else:
            deferToThread(store, journals[self.table], line).addCallback(self.relay, line)

    def relay(self, _, line):
        for client in tables[self.table]:
            client.sendLine(line)


if __name__ == "__main__":
    port = reactor.listenTCP(0, Factory.forProtocol(Relay), 1024, "127.0.0.1")
    print(f"Listening on 127.0.0.1:{port.getHost().port}", flush=True)
    reactor.run()
