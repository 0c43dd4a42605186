"""A server with a history, and the means to set up whatever a route needs."""

import base64
import http.client
import json
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from rig import Server, output, serving

DOCUMENT = json.loads((Path(__file__).resolve().parents[1] / "openapi" / "openapi.json").read_text())
OPERATIONS = {
    operation["operationId"]: (method.upper(), path)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
ISSUER = "https://id.example"


@dataclass(frozen=True)
class Player:
    token: str
    id: str = ""
    refresh_token: str = ""


OPERATOR, STRANGER = Player("the-operators-token-for-a-benchmark"), Player("")


@dataclass
class Call:
    who: Player
    # The values for the path, parted by slashes.
    place: str = ""
    body: object = None
    query: dict[str, object] = field(default_factory=dict)


def url_safe(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class World:
    """At `scale` 1 it is an ordinary player's. All of its sizes grow with that."""

    def __init__(self, server: Server, scale: int, signing_key: Path) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port)
        self.scale, self.signing_key = scale, signing_key
        self.crowd = [self.guest() for _ in range(200 * scale)]
        self.anna, self.bela = self.veteran(), self.veteran()
        for other in self.crowd[: 20 * scale]:
            self.do("add_friend", other, self.anna.id)
            self.do("add_friend", self.anna, other.id)
        for other in self.crowd[-10 * scale :]:
            self.do("block_player", self.anna, other.id)
            self.do("create_game", other, body={"game": "chinchon", "public": True})
            self.do("create_challenge", other, body={"game": "snapszer", "to": [self.crowd[1].id]}, may_fail=True)
            self.do("report_player", other, body=self.grievance(other))
        for number in range(4 * scale):
            self.do("put_data", self.anna, f"key-{number}", {"value": list(range(100))})
            self.table(self.anna, self.crowd[number], watchable=True)
        self.running, self.finished = self.long_game(), self.long_game()
        self.do("resign", self.bela, self.finished)
        self.cup = self.tournament(started=True)

    def send(self, operation: str, call: Call) -> http.client.HTTPResponse:
        method, pattern = OPERATIONS[operation]
        values = iter(call.place.split("/"))
        path = "/".join(next(values) if part.startswith("{") else part for part in pattern.split("/"))
        headers = {"Authorization": f"Bearer {call.who.token}"} if call.who.token else {}
        body = None if call.body is None else json.dumps(call.body).encode()
        self.connection.request(method, f"{path}?{urlencode(call.query)}", body, headers)
        return self.connection.getresponse()

    def do(self, operation: str, who: Player, place: str = "", body: object = None, may_fail: bool = False) -> Any:
        response = self.send(operation, Call(who, place, body))
        text = response.read()
        assert may_fail or response.status < 300, (operation, text)
        return json.loads(text or "null")

    def guest(self) -> Player:
        answer = self.do("sign_up", STRANGER, body={"name": f"Guest {time.time_ns() % 100_000}"})
        return Player(answer["access_token"], answer["player"]["id"], answer["refresh_token"])

    def veteran(self) -> Player:
        """With finished, rated games against many others."""
        player = self.guest()
        for other in self.crowd[: 20 * self.scale]:
            terms = {"game": "snapszer", "players": [player.id, other.id], "rated": True}
            self.do("resign", other, self.do("arrange_game", OPERATOR, body=terms)["id"])
        return player

    def waiting(self, host: Player, **terms: object) -> Any:
        return self.do("create_game", host, body={"game": "chinchon", "first_dealer": 1} | terms)

    def table(self, host: Player, guest: Player, **terms: object) -> str:
        """The host is to move."""
        return str(self.do("join_game", guest, body={"invite_code": self.waiting(host, **terms)["invite_code"]})["id"])

    def long_game(self) -> str:
        """Of Anna's and Béla's, in which nobody closes."""
        game = self.table(self.anna, self.bela, watchable=True, hints=True)
        for turn in range(100 * self.scale):
            mover = [self.anna, self.bela][turn % 2]
            view = self.do("make_move", mover, game, {"type": "draw", "from": "stock"})
            self.do("make_move", mover, game, view["legal_moves"][0])
        return game

    def ended(self, game: str) -> str:
        self.do("resign", self.bela, game)
        return game

    def grievance(self, reporter: Player) -> object:
        return {"player_id": self.bela.id, "game_id": self.ended(self.table(reporter, self.bela)), "reason": "name"}

    def challenge(self, sender: Player, recipient: Player) -> str:
        return str(self.do("create_challenge", sender, body={"game": "snapszer", "to": [recipient.id]})["id"])

    def tournament(self, started: bool = False) -> Any:
        """With its `organiser` and an `entrant` added."""
        organiser, entrants = self.guest(), [self.guest() for _ in range(32 * self.scale)]
        terms = {"name": "Cup", "game": "snapszer", "format": "swiss", "public": True, "max_entrants": 1024}
        tournament = self.do("create_tournament", organiser, body=terms | {"turn_seconds": 86400})
        for entrant in entrants:
            self.do("join_tournament", entrant, body={"invite_code": tournament["invite_code"]})
        if started:
            self.do("start_tournament", organiser, tournament["id"])
        return tournament | {"organiser": organiser, "entrant": entrants[0]}

    def id_token(self) -> str:
        claims = {"iss": ISSUER, "aud": "cards", "sub": str(time.time_ns()), "exp": int(time.time()) + 600}
        signed = ".".join(url_safe(json.dumps(part).encode()) for part in ({"alg": "RS256", "kid": "only"}, claims))
        command = ["openssl", "dgst", "-sha256", "-sign", str(self.signing_key)]
        return f"{signed}.{url_safe(subprocess.check_output(command, input=signed.encode()))}"


@contextmanager
def serving_world(talon: Path, folder: Path, scale: int) -> Iterator[tuple[Server, World]]:
    key = folder / "provider.pem"
    key.write_text(output(["openssl", "genpkey", "-quiet", "-algorithm", "RSA"]))
    modulus = output(["openssl", "rsa", "-noout", "-modulus", "-in", str(key)]).strip().removeprefix("Modulus=")
    public_key = {"kty": "RSA", "kid": "only", "alg": "RS256", "n": url_safe(bytes.fromhex(modulus)), "e": "AQAB"}

    class Provider(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(200)
            self.end_headers()
            self.wfile.write(json.dumps({"keys": [public_key]}).encode())

    provider = HTTPServer(("127.0.0.1", 0), Provider)
    threading.Thread(target=provider.serve_forever, daemon=True).start()
    flags = ["--listen", "127.0.0.1:PORT", "--database", folder / f"{scale}.db", "--rate-limit", "off"]
    flags += ["--admin-token", OPERATOR.token]
    flags += ["--oidc-providers", f"{ISSUER}=cards=http://127.0.0.1:{provider.server_port}/"]
    with serving(folder / "talon.log", talon, *flags) as server:
        yield server, World(server, scale, key)
