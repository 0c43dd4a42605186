"""A proxy that makes a server's answers look like those of a later release. It prints its URL, and serves.

later_release.py URL
"""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

NEW_VALUES = {"bot": "grandmaster", "reason": "act_of_god", "basis": "generosity", "end_reason": "adjourned"}
NEW_EVENT = {"type": "meteor_struck", "version": 1, "index": 99, "at": "2027-01-01T00:00:00.000Z", "crater": [1.5]}


def grown(value: Any) -> Any:
    if isinstance(value, list):
        return [grown(item) for item in value]
    if not isinstance(value, dict):
        return value
    fields: dict[str, Any] = {
        name: NEW_VALUES.get(name, it) if isinstance(it, str) else grown(it) for name, it in value.items()
    }
    if "events" in fields:
        fields["events"].insert(0, NEW_EVENT)
    if fields.get("legal_moves"):
        fields["legal_moves"].append({"type": "bribe", "coins": 3})
    return fields | {"added_later": {"nested": [1, "two", None]}}


class Proxy(BaseHTTPRequestHandler):
    def relay(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection(urlsplit(sys.argv[1]).netloc)) as server:
            server.request(self.command, self.path, body, dict(self.headers))
            response = server.getresponse()
            answer = json.dumps(grown(json.load(response))).encode()
        self.send_response(response.status)
        self.send_header("Content-Type", response.headers["Content-Type"])
        self.send_header("Content-Length", str(len(answer)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = relay

    def log_message(self, format: str, *args: Any) -> None:
        pass


if __name__ == "__main__":
    proxy = ThreadingHTTPServer(("127.0.0.1", 0), Proxy)
    print(f"http://127.0.0.1:{proxy.server_port}", flush=True)
    proxy.serve_forever()
