"""A chat service on loopback."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.net.support import PATIENCE


class Receiver:
    """Gives its `answers` in turn, and then takes everything.

    An answer is a status with headers, "hang" or "hang up".
    """

    def __init__(self, *answers):
        self.answers, self.taken = list(answers), []
        self._closing = threading.Event()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"])).decode()
                answer = receiver.answers.pop(0) if receiver.answers else (200, {})
                if answer == "hang":
                    receiver._closing.wait(2 * PATIENCE)
                elif answer != "hang up":
                    status, headers = answer
                    if status == 200:
                        receiver.taken.append(body)
                    self.send_response(status, "hush")
                    for name, value in headers.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(b'{"hush": 1}')

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self._server.server_port}"
        self.url = f"json://{self.address}/hush-hush"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
