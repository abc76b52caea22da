"""A server on loopback that receives notices."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.status
        self.server.got.append(({name.lower(): value for name, value in self.headers.items()}, body))
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_what):
        pass


@contextmanager
def receiving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        receiver.got, receiver.status, receiver.url = [], 204, f"http://127.0.0.1:{receiver.server_port}/hook"
        threading.Thread(target=receiver.serve_forever, args=(0.02,)).start()
        try:
            yield receiver
        finally:
            receiver.shutdown()
