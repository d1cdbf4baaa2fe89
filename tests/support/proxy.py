"""A school's proxy, as far as a browser can tell: it sits on loopback in front of a test server."""

import socket
import socketserver
import threading
from contextlib import suppress

REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
END_OF_HEADERS = b"\r\n\r\n"


class Proxy(socketserver.ThreadingTCPServer):
    """`websockets` is "passed", "refused", or "silent": accepted, after which nothing gets through."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port, websockets="passed"):
        super().__init__(("127.0.0.1", 0), _Link)
        self.port = self.server_address[1]
        self.server_port = server_port
        self.websockets = websockets
        self.links = set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()

    def lose_answers(self):
        """From now on, nothing comes back on the WebSockets that are open. Neither end is told."""
        for link in list(self.links):
            link.answers = not link.is_websocket

    def cut(self):
        for link in list(self.links):
            link.hang_up()


class _Link(socketserver.BaseRequestHandler):
    answers = asks = True

    def handle(self):
        with suppress(OSError):
            first = self.request.recv(65536)
            self.is_websocket = b"upgrade: websocket" in first.lower()
            if self.is_websocket and self.server.websockets == "refused":
                self.request.sendall(REFUSAL)
            elif first:
                with socket.create_connection(("127.0.0.1", self.server.server_port)) as self.upstream:
                    self._relay(first)

    def hang_up(self):
        for end in self.request, self.upstream:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _relay(self, first):
        self.upstream.sendall(first)
        if self.is_websocket and self.server.websockets == "silent":
            self.request.sendall(self.upstream.recv(65536).partition(END_OF_HEADERS)[0] + END_OF_HEADERS)
            self.answers = self.asks = False
        self.server.links.add(self)
        threading.Thread(target=self._pump, args=(self.upstream, self.request), daemon=True).start()
        self._pump(self.request, self.upstream)
        self.server.links.discard(self)

    def _pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.answers if source is self.upstream else self.asks:
                    target.sendall(data)
        self.hang_up()
