#!/usr/bin/env python3
"""A league that lives outside Talon: it seats each fixture, and keeps its table and an achievement from the webhooks.

Usage: league.py PATH_TO_TALON

It starts a server of its own, and also stands in for the players' apps.
"""

import base64
import hashlib
import hmac
import itertools
import json
import re
import secrets
import subprocess
import sys
import tempfile
import threading
import urllib.request
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue
from typing import Any

ADMIN_TOKEN, WEBHOOK_KEY = secrets.token_hex(16), secrets.token_bytes(32)
ended: Queue[Any] = Queue()


class Webhooks(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        signed = f"{self.headers['webhook-id']}.{self.headers['webhook-timestamp']}.".encode() + body
        signature = "v1," + base64.b64encode(hmac.digest(WEBHOOK_KEY, signed, hashlib.sha256)).decode()
        is_talons = hmac.compare_digest(signature, self.headers["webhook-signature"])
        if is_talons and (message := json.loads(body))["type"] == "game.ended":
            ended.put(message["data"])
        self.send_response_only(204 if is_talons else 401)
        self.end_headers()


def call(url: str, token: str = "", body: Any = None, method: str | None = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Authorization": f"Bearer {token}"}, method=method)
    with urllib.request.urlopen(request) as answer:
        return json.load(answer)


def award_matchmaker(talon: str, result: Any) -> None:
    """An achievement, for declaring a marriage. The player can read it and cannot forge it. A repeat does no harm."""
    for player, tallies in zip(result["player_ids"], result["tallies"], strict=True):
        if tallies["marriages"] > 0:
            call(f"{talon}/admin/players/{player}/data/matchmaker", ADMIN_TOKEN, {"value": True}, "PUT")


def play(game: str, tokens: list[str]) -> None:
    """What the players' apps would do."""
    while (seat := call(game, tokens[0])["turn"]) is not None:
        moves = call(game, tokens[seat])["legal_moves"]
        call(f"{game}/moves", tokens[seat], next((move for move in moves if move["type"] == "marriage"), moves[0]))


def run_league(talon: str) -> None:
    guests = [call(f"{talon}/players", body={"name": name}) for name in ["Anna", "Béla", "Cili", "Dénes"]]
    names = {guest["player"]["id"]: guest["player"]["name"] for guest in guests}
    fixtures = list(itertools.combinations(guests, 2))
    for number, pair in enumerate(fixtures):
        fixture = {"game": "snapszer", "players": [it["player"]["id"] for it in pair], "labels": {"fixture": number}}
        game = call(f"{talon}/admin/games", ADMIN_TOKEN, fixture | {"options": {"match_points": 3}})
        play(f"{talon}/games/{game['id']}", [it["access_token"] for it in pair])

    # By fixture, since a webhook may come twice.
    results: dict[int, Any] = {}
    while len(results) < len(fixtures):
        result = ended.get(timeout=60)
        results[result["labels"]["fixture"]] = result
        award_matchmaker(talon, result)
    wins, points = Counter[str](), Counter[str]()
    for result in results.values():
        for player, place, score in zip(result["player_ids"], result["places"], result["scores"], strict=True):
            wins[player] += place == 1
            points[player] += score
    for player in sorted(names, key=lambda player: (-wins[player], -points[player])):
        stored = call(f"{talon}/admin/players/{player}/data", ADMIN_TOKEN)["data"]
        # Whatever is not read-only, the player has written themselves.
        badges = "".join(f", {entry['key']}" for entry in stored if entry["read_only"])
        print(f"{names[player]}: {wins[player]} won, {points[player]} points{badges}")


receiver = HTTPServer(("127.0.0.1", 0), Webhooks)
threading.Thread(target=receiver.serve_forever, daemon=True).start()
settings = {
    "TALON_LISTEN": "127.0.0.1:0",
    "TALON_ADMIN_TOKEN": ADMIN_TOKEN,
    "TALON_WEBHOOK_URL": f"http://127.0.0.1:{receiver.server_port}/",
    "TALON_WEBHOOK_SECRET": "whsec_" + base64.b64encode(WEBHOOK_KEY).decode(),
}
with tempfile.TemporaryDirectory() as folder:
    settings["TALON_DATABASE"] = f"{folder}/talon.db"
    with subprocess.Popen([sys.argv[1]], env=settings, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            url = next(found[1] for line in server.stderr if (found := re.search(r"listening on (\S+)", line)))
            threading.Thread(target=server.stderr.read, daemon=True).start()
            run_league(f"{url}/v1")
        finally:
            server.terminate()
