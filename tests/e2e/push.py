"""Checks the push messages that a server sends against Google's own description of FCM.

python push.py PATH_TO_TALON
"""

import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.resources import files
from typing import Any

import httpx

SCHEMAS = json.loads((files("googleapiclient") / "discovery_cache/documents/fcm.v1.json").read_text())["schemas"]
TYPES = {"string": str, "boolean": bool, "object": dict, "any": object}
requests: queue.Queue[Any] = queue.Queue()


def check(value: Any, schema: Any) -> None:
    schema = SCHEMAS.get(schema.get("$ref"), schema)
    assert isinstance(value, TYPES[schema["type"]]) and value in schema.get("enum", [value]), (value, schema)
    assert schema.get("format") != "google-duration" or re.fullmatch(r"\d+s", str(value)), value
    for name, field in value.items() if schema["type"] == "object" and isinstance(value, dict) else []:
        check(field, schema.get("additionalProperties") or schema["properties"][name])


class Google(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.endswith("messages:send"):
            requests.put(json.loads(body))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"access_token":"granted","expires_in":3599}')


def next_is_valid(kind: str) -> None:
    request = requests.get(timeout=60)
    check(request, {"$ref": "SendMessageRequest"})
    assert request["message"]["data"]["type"] == kind, request


def cause_each_kind(url: str) -> None:
    def sign_up() -> httpx.Client:
        token = httpx.post(f"{url}/v1/players", json={"name": "Anna"}).json()["access_token"]
        return httpx.Client(base_url=f"{url}/v1", headers={"Authorization": f"Bearer {token}"})

    anna, bela = sign_up(), sign_up()
    bela.put("/players/me/devices", json={"token": "phone"})
    challenge = {"game": "chinchon", "to": [bela.get("/players/me").json()["id"]]}
    offer = anna.post("/challenges", json=challenge).json()
    next_is_valid("challenge")
    anna.post(f"/challenges/{offer['id']}/withdraw")
    next_is_valid("challenge_over")
    game = anna.post("/games", json={"game": "snapszer", "first_dealer": 0}).json()
    bela.post("/games/join", json={"invite_code": game["invite_code"]})
    anna.post(f"/games/{game['id']}/moves", json={"type": "pass"})
    next_is_valid("turn")
    anna.post(f"/games/{game['id']}/resign")
    next_is_valid("won")


google = HTTPServer(("127.0.0.1", 0), Google)
threading.Thread(target=google.serve_forever, daemon=True).start()
google_url = f"http://127.0.0.1:{google.server_port}/"
key = subprocess.check_output(["openssl", "genpkey", "-quiet", "-algorithm", "RSA"], text=True)
account = {"project_id": "cards", "client_email": "talon@cards.example", "private_key": key, "token_uri": google_url}
flags = ["--listen", "127.0.0.1:0", "--fcm-url", google_url, "--fcm-credentials", json.dumps(account)]
with (
    tempfile.TemporaryDirectory() as folder,
    subprocess.Popen([sys.argv[1], *flags], cwd=folder, env={}, stderr=subprocess.PIPE, text=True) as talon,
):
    try:
        assert talon.stderr
        cause_each_kind(next(found[1] for line in talon.stderr if (found := re.search(r"listening on (\S+)", line))))
    finally:
        talon.kill()
print("Each push message fits fcm.v1.json.")
