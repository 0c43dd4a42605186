"""Holds the OpenAPI document's examples against a real server.

    python examples.py PATH_TO_TALON [--record]

It tours every operation, sending the document's own request example with live ids in it. Each answer, and each example
of one, must fit its schema. With --record it writes openapi/examples.json from the tour instead.
"""

import base64
import json
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx
import jsonschema_rs
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

FOLDER = Path(__file__).resolve().parents[2] / "openapi"
DOCUMENT = json.loads((FOLDER / "openapi.json").read_text())
OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
BINARY = Path(sys.argv[1]).resolve()
IS_RECORDING = "--record" in sys.argv
ADMIN = base64.b64encode(b"the operator's own token").decode()
KEY = ec.generate_private_key(ec.SECP256R1())
NOBODY = "00e6b1c43f2a9d10"
# What only this server knows. In a request example, the tour puts in its own.
LIVE = {"to", "players", "player_id", "game_id", "invite_code", "refresh_token", "id_token"}
SECRETS = {"access_token", "refresh_token", "id_token", "ticket", "token"}
recorded: dict[str, Any] = {"operations": {name: {} for name in OPERATIONS}, "errors": {}}


def check(value: Any, schema: Any) -> None:
    jsonschema_rs.validate(schema | {"components": {"schemas": DOCUMENT["components"]["schemas"]}}, value)


def examples_of(content: Any) -> list[Any]:
    named = DOCUMENT["components"].get("examples", {})
    listed = [
        named[it["$ref"].rpartition("/")[2]] if "$ref" in it else it for it in content.get("examples", {}).values()
    ]
    return [it["value"] for it in listed] + ([content["example"]] if content.get("example") is not None else [])


def abridged(value: Any) -> Any:
    """With long lists cut short, and with no token that looks usable."""
    if isinstance(value, list):
        return [abridged(item) for item in (value if len(value) <= 8 and len(str(value)) < 1500 else value[:2])]
    if isinstance(value, dict):
        return {name: f"{it[:10]}…" if name in SECRETS and len(it) > 20 else abridged(it) for name, it in value.items()}
    return value


def send(token: str, name: str, place: str = "", body: Any = None, **extras: Any) -> httpx.Response:
    method, path, operation = OPERATIONS[name]
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    headers |= extras.pop("headers", {})
    values = cycle(place.split("/"))
    answer = server.request(
        method, re.sub(r"\{\w+\}", lambda _: next(values), path), json=body, headers=headers, **extras
    )
    for content in operation["responses"][str(answer.status_code)].get("content", {}).values():
        check(answer.json(), content["schema"])
    return answer


def show(token: str, name: str, place: str = "", body: Any = None, **extras: Any) -> Any:
    """Makes a call that succeeds, and is the operation's example."""
    if body is not None and not IS_RECORDING:
        example = OPERATIONS[name][2]["requestBody"]["content"]["application/json"].get("example", body)
        body = example | {field: body[field] for field in LIVE & example.keys()}
    answer = send(token, name, place, body, **extras)
    assert answer.is_success, (name, answer.text)
    value = answer.json() if answer.content else None
    recorded["operations"][name] |= abridged({"request": body, "answer": value})
    return value


def refuse(code: str, token: str, name: str, place: str = "", body: Any = None, **extras: Any) -> None:
    """Makes a call that fails, and is the example of its code."""
    problem = recorded["errors"][code] = send(token, name, place, body, **extras).json()
    assert problem.get("code") == code, (name, problem)


def listen(token: str, name: str, place: str, schema: str, last: str, **query: Any) -> None:
    """Keeps the first message of each type, up to the one of type `last`."""
    messages: dict[str, Any] = {}
    path = OPERATIONS[name][1].replace("{id}", place)
    with server.stream("GET", path, params=query, headers={"Authorization": f"Bearer {token}"}) as stream:
        for data in (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: ")):
            if "type" in data:
                check(data, {"$ref": f"#/components/schemas/{schema}"})
                messages.setdefault(data["type"], abridged(data))
            if last in messages:
                break
    recorded["operations"][name] |= {"schema": schema, "messages": messages}


def guest(name: str) -> tuple[str, str]:
    credentials = send("", "sign_up", body={"name": name}).json()
    return credentials["access_token"], credentials["player"]["id"]


def table(tokens: list[str], **request: Any) -> str:
    view = send(tokens[0], "create_game", body={"game": "snapszer", "first_dealer": 0} | request).json()
    for token in tokens[1:]:
        send(token, "join_game", body={"invite_code": view["invite_code"]})
    return str(view["id"])


def id_token(subject: str, seconds: int = 600) -> str:
    claims = {"iss": "https://id.example", "aud": "cards", "sub": subject, "exp": time.time() // 1 + seconds}
    return jwt.encode(claims, KEY, "ES256", {"kid": "only"})


def accounts() -> None:
    for name in ["get_health", "get_readiness", "get_rules"]:
        show("", name)
    credentials = show("", "sign_up", body={"name": "Anna"})
    anna = show("", "refresh_tokens", body={"refresh_token": credentials["refresh_token"]})["access_token"]
    show(anna, "rename_me", body={"name": "Anna", "avatar": "fox"})
    show(anna, "get_me")
    show(anna, "link_identity", body={"id_token": id_token("anna")})
    identity = show(anna, "list_identities")["identities"][0]["id"]
    show(anna, "create_recovery_code")
    show(anna, "register_device", body={"token": "token-from-firebase", "kinds": ["turn", "challenge"]})
    show(anna, "list_devices")
    show(anna, "remove_device", "token-from-firebase")
    refuse("identity_in_use", guest("Béla")[0], "link_identity", body={"id_token": id_token("anna")})
    refuse("invalid_id_token", anna, "link_identity", body={"id_token": "nonsense"})
    only = send(id_token("cili"), "list_identities").json()["identities"][0]["id"]
    refuse("last_sign_in", id_token("cili"), "unlink_identity", only)
    refuse("invalid_name", "", "sign_up", body={"name": " "})
    refuse("unknown_language", anna, "rename_me", body={"language": "de"})
    refuse("invalid_device_token", anna, "register_device", body={"token": "two words"})
    refuse("invalid_apple_code", anna, "delete_me", params={"apple_code": "stale"})
    refuse("unauthenticated", "", "get_me")
    refuse("token_expired", id_token("anna", -600), "get_me")
    show(anna, "unlink_identity", identity)
    show(anna, "log_out")
    show(guest("Anna")[0], "delete_me")


def lobby() -> None:
    (anna, _), (bela, belas_id) = guest("Anna"), guest("Béla")
    for name in ["create_game", "quick_match"]:
        for example in examples_of(OPERATIONS[name][2]["requestBody"]["content"]["application/json"]):
            assert send(guest("Cili")[0], name, body=example).is_success, example
    view = show(anna, "create_game", body={"game": "chinchon", "seats": 3, "public": True})
    show(bela, "list_tables", params={"limit": 1})
    show(bela, "get_invite", view["invite_code"])
    show(bela, "join_game", body={"invite_code": view["invite_code"]})
    refuse("not_the_creator", bela, "fill_with_bots", view["id"], {})
    show(anna, "fill_with_bots", view["id"], {"level": "regular"})
    refuse("game_full", guest("Cili")[0], "join_game", body={"invite_code": view["invite_code"]})
    refuse("already_started", anna, "leave", view["id"])
    waiting = show(anna, "quick_match", body={"game": "snapszer", "turn_seconds": 90})
    show("", "list_pools")
    show(anna, "leave", waiting["id"])

    deserter = guest("Cili")[0]
    deserted = [send(token, "quick_match", body={"game": "snapszer", "turn_seconds": 91}) for token in (anna, deserter)]
    send(deserter, "resign", deserted[0].json()["id"])
    send(anna, "leave", show(anna, "get_next_table", deserted[0].json()["id"])["game_id"])

    def challenge() -> str:
        return str(show(anna, "create_challenge", body={"game": "snapszer", "to": [belas_id]})["id"])

    offer = challenge()
    show(bela, "list_challenges")
    show(bela, "get_challenge", offer)
    refuse("own_challenge", anna, "decline_challenge", offer)
    show(bela, "accept_challenge", offer, {})
    show(anna, "withdraw_challenge", challenge())
    show(bela, "decline_challenge", challenge())
    refuse("not_another_player", bela, "create_challenge", body={"game": "snapszer", "to": [belas_id]})
    refuse("unknown_game", anna, "create_game", body={"game": "poker"})
    refuse("invalid_options", anna, "create_game", body={"game": "snapszer", "preset": "hungarain"})
    refuse("invalid_entropy", anna, "create_game", body={"game": "snapszer", "entropy": "x" * 257})
    refuse("malformed_request", anna, "list_games", params={"limit": 0})
    key = {"Idempotency-Key": "used twice"}
    send(anna, "create_game", body={"game": "snapszer"}, headers=key)
    refuse("idempotency_key_reused", anna, "create_game", body={"game": "chinchon"}, headers=key)


def play() -> None:
    (anna, annas_id), (bela, _), (fan, _) = guest("Anna"), guest("Béla"), guest("Cili")
    # A move's example is legal only now and then, but each is understood.
    for move in examples_of(OPERATIONS["make_move"][2]["requestBody"]["content"]["application/json"]):
        game = table([fan, bela], game="chinchon" if move["type"] in ("draw", "discard") else "snapszer")
        answers = [send(token, "make_move", game, move).json() for token in (fan, bela)]
        assert not any(it.get("code", "").startswith(("unknown", "malformed")) for it in answers), move
    refuse("hints_off", fan, "get_hint", game)
    game = table([anna, bela], hints=True, watchable=True, options={"match_points": 1})
    refuse("not_your_turn", bela, "make_move", game, {"type": "pass"})
    refuse("version_mismatch", anna, "make_move", game, {"type": "pass"}, headers={"If-Match": '"1"'})
    refuse("game_not_over", anna, "get_record", game)
    show(anna, "make_move", game, {"type": "pass"})
    hand = show(anna, "get_game", game)["state"]["hand"]
    refuse("card_not_in_hand", bela, "make_move", game, {"type": "play", "card": hand[0]})
    show(bela, "get_hint", game)
    show(anna, "send_emote", game, {"emote": "good_luck"})
    refuse("unknown_emote", anna, "send_emote", game, {"emote": "boo"})
    listen(anna, "stream_updates", "", "Update", "ready", events=True, views="all", cursor=0)
    for name in ["list_updates", "get_own_ticket", "list_games", "list_game_lines"]:
        show(anna, name)
    for name in ["get_presence", "get_ticket"]:
        show(anna, name, game)
    show(fan, "list_watchable", params={"limit": 1})
    show(fan, "watch_game", game)
    show(anna, "list_events", game, params={"after": 1})
    show(fan, "watch_events", game, params={"after": 1})
    while (seat := send(anna, "get_game", game).json()["turn"]) is not None:
        mover = [anna, bela][seat]
        send(mover, "make_move", game, send(mover, "get_game", game).json()["legal_moves"][0])
    listen(anna, "stream_events", game, "Event", "game_finished")
    listen(fan, "stream_to_watcher", game, "Event", "trick_won")
    refuse("game_not_active", anna, "resign", game)
    for name in ["get_scores", "get_record", "get_review"]:
        show(anna, name, game)
    show("", "get_replay", show(anna, "share_game", game)["code"], params={"at": 3})
    show(anna, "unshare_game", game)
    for name in ["inspect_scores", "inspect_record"]:
        show(ADMIN, name, game)
    show(anna, "rematch", game, {})
    show(anna, "resign_series", table([anna, bela], best_of=3))
    game = table([anna, bela])
    show(bela, "start_clock", game)
    show(anna, "resign", game)
    for name, place in [("get_stats", ""), ("list_opponents", ""), ("get_profile", annas_id)]:
        show(anna, name, place)
    store(f"UPDATE standings SET rating = 1710, uncertainty = 120 WHERE player_id = {int(annas_id, 16)}")
    store(f"INSERT INTO board_entries VALUES ({int(annas_id, 16)}, 'snapszer', 1710 * 4096, TRUE)")
    show(anna, "get_leaderboard", "snapszer")


def competition() -> None:
    (anna, annas_id), (bela, belas_id), (cili, cilis_id) = guest("Anna"), guest("Béla"), guest("Cili")
    show(anna, "add_friend", belas_id)
    show(bela, "list_friends")
    game = {"game": "snapszer", "players": [annas_id, belas_id], "labels": {"league": "autumn", "week": 3}}
    show(ADMIN, "inspect_game", show(ADMIN, "arrange_game", body=game | {"turn_seconds": 86400})["id"])
    show(anna, "export_me")
    show(bela, "remove_friend", annas_id)
    bot = send("", "sign_up", body={"name": "Deep Ace", "bot": True}).json()["access_token"]
    refuse("bot_account", bot, "quick_match", body={"game": "snapszer"})

    terms = {"name": "Club night", "game": "snapszer", "format": "knockout", "public": True, "max_entrants": 3}
    own, official = show(anna, "create_tournament", body=terms), show(ADMIN, "arrange_tournament", body=terms)
    refuse("too_few_entrants", anna, "start_tournament", own["id"])
    show("", "get_tournament_invite", own["invite_code"])
    for tournament in (official, own):
        for token in (anna, bela, cili):
            show(token, "join_tournament", body={"invite_code": tournament["invite_code"]})
    refuse("tournament_full", bot, "join_tournament", body={"invite_code": own["invite_code"]})
    show(bela, "list_tournaments", params={"limit": 1})
    show(bela, "list_own_tournaments", params={"limit": 1})
    show(anna, "change_tournament", own["id"], {"name": "Friday club night", "public": True})
    show(ADMIN, "change_any_tournament", official["id"], {"name": "Friday club night", "public": True})
    show(ADMIN, "remove_any_entrant", f"{official['id']}/{cilis_id}")
    refuse("removed", cili, "join_tournament", body={"invite_code": official["invite_code"]})
    send(bot, "join_tournament", body={"invite_code": official["invite_code"]})
    show(ADMIN, "start_any_tournament", official["id"])
    show("", "get_live_scores", official["standings_code"])
    for name in ["inspect_tournament", "cancel_any_tournament"]:
        show(ADMIN, name, official["id"])
    for token, name in [(anna, "start_tournament"), (bela, "get_tournament"), (cili, "withdraw_from_tournament")]:
        show(token, name, own["id"])
    show(bela, "check_in", own["id"])
    show("", "get_standings", own["standings_code"])
    send(anna, "cancel_tournament", own["id"])
    own = send(anna, "create_tournament", body=terms).json()
    send(cili, "join_tournament", body={"invite_code": own["invite_code"]})
    show(anna, "remove_entrant", f"{own['id']}/{cilis_id}")
    show(anna, "cancel_tournament", own["id"])
    refuse("tournament_over", bot, "join_tournament", body={"invite_code": own["invite_code"]})
    for _ in range(20):
        send(anna, "create_tournament", body=terms)
    refuse("too_many_tournaments", anna, "create_tournament", body=terms)


def moderation() -> None:
    (anna, _), (bela, belas_id) = guest("Anna"), guest("Béla Kiss")
    game = table([anna, bela])
    report = {"player_id": belas_id, "game_id": game, "reason": "stalling"}
    refuse("unknown_reason", anna, "report_player", body=report | {"reason": "luck"})
    receipt = show(anna, "report_player", body=report)
    show(anna, "block_player", belas_id)
    show(anna, "list_blocks")
    show(anna, "unblock_player", belas_id)
    show(ADMIN, "list_reports")
    show(ADMIN, "find_players", params={"name": "Béla Kiss"})
    show(ADMIN, "get_player_file", belas_id)
    show(ADMIN, "list_players_games", belas_id)
    show(ADMIN, "suspend_player", belas_id, {"note": "Stalls in every game."})
    refuse("suspended", bela, "get_me")
    show(ADMIN, "restore_player", belas_id, {"note": "Has promised to stop."})
    show(ADMIN, "rename_player", belas_id, {"name": "Player", "note": "At their own request."})
    refuse("invalid_note", ADMIN, "abort_game", game, {"note": "x" * 5000})
    show(ADMIN, "abort_game", game, {"note": "Stalled."})
    show(ADMIN, "resolve_report", receipt["id"], {"note": "Warned."})
    show(ADMIN, "list_actions", params={"limit": 2})
    show(ADMIN, "export_player", guest("Cili")[1])
    show(ADMIN, "sign_out_player", belas_id, {"note": "Their phone was stolen."})
    show(ADMIN, "delete_player", belas_id)
    body = json.dumps({"type": "report.created", "data": {"id": receipt["id"]}})
    store(f"INSERT INTO failed_webhooks VALUES ({int(NOBODY, 16)}, unixepoch() * 1000, '502 Bad Gateway', '{body}')")
    show(ADMIN, "list_failed_webhooks")
    show(ADMIN, "resend_webhooks", body={"id": NOBODY})


def support() -> None:
    (anna, annas_id), (bela, _) = guest("Kovács Anna"), guest("Béla")
    game = table([anna, bela])
    send(bela, "resign", game)
    show(ADMIN, "inspect_replay", game, params={"seat": 1, "at": 2})
    show(ADMIN, "list_meetings", game)
    show(ADMIN, "void_game", game, {"note": "One player had both accounts."})
    show(ADMIN, "give_recovery_code", annas_id, {"note": "Has lost her phone."})
    for name in ["list_all_games", "list_all_tournaments"]:
        show(ADMIN, name, params={"limit": 1})
    for name in ["get_overview", "get_access", "retry_messages"]:
        show(ADMIN, name)

    member = show(ADMIN, "add_staff", body={"name": "Zsófi", "may_act": False})
    show(ADMIN, "list_staff")
    refuse("forbidden", member["token"], "void_game", game, {})
    for _ in range(99):
        send(ADMIN, "add_staff", body={"name": "Zsófi"})
    refuse("too_many_staff", ADMIN, "add_staff", body={"name": "Zsófi"})
    show(ADMIN, "revoke_staff", member["id"])

    show(anna, "put_data", "settings", {"value": {"sound": False}})
    show(ADMIN, "put_players_data", f"{annas_id}/coins", {"value": 120, "if_version": 0})
    show(anna, "list_data")
    show(ADMIN, "list_players_data", annas_id)
    for verb in ["get", "delete"]:
        show(anna, f"{verb}_data", "settings")
        show(ADMIN, f"{verb}_players_data", f"{annas_id}/coins")
    refuse("invalid_data", anna, "put_data", "two words", {"value": 1})
    for number in range(50):
        send(anna, "put_data", str(number), {"value": 1})
    refuse("too_many_keys", anna, "put_data", "settings", {"value": 1})

    switches = {"announcement": {"en": "Back at ten."}, "closed": True, "oldest_app_version": "1.4.0"}
    show(ADMIN, "set_status", body=switches)
    show("", "get_status")
    refuse("closed", anna, "create_game", body={"game": "snapszer"})
    refuse("update_required", anna, "get_me", headers={"Talon-App-Version": "1.3.9"})
    send(ADMIN, "set_status", body={"announcement": {}, "closed": False, "oldest_app_version": ""})


def store(script: str) -> None:
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def trouble() -> None:
    (anna, annas_id), (bela, belas_id) = guest("Anna"), guest("Béla")
    with socket.create_connection(("127.0.0.1", server.base_url.port)) as slow:
        slow.sendall(b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 20\r\n\r\n{")
        game = table([anna, bela])
        for _ in range(5):
            send(anna, "send_emote", game, {"emote": "oops"})
        refuse("rate_limited", anna, "send_emote", game, {"emote": "oops"})
        refuse("too_large", "", "sign_up", body={"name": " " * 262_144})
        for _ in range(199):
            table([anna])
        refuse("too_many_games", anna, "create_game", body={"game": "snapszer"})
        numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000)"
        store(f"{numbers} INSERT INTO blocks SELECT {int(annas_id, 16)}, n FROM numbers")
        refuse("too_many_blocks", anna, "block_player", belas_id)
        store(f"{numbers} INSERT INTO friends SELECT {int(belas_id, 16)}, n, 'friend', 0 FROM numbers")
        refuse("too_many_friends", bela, "add_friend", annas_id)
        store(f"UPDATE games SET progress = x'ff', version = 9 WHERE id = {int(game, 16)}")
        refuse("game_unreadable", anna, "get_game", game)
        with closing(sqlite3.connect(database)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            refuse("unavailable", "", "get_readiness")
        recorded["errors"]["request_timeout"] = json.loads(slow.makefile().read().partition("\n\n")[2])


def what_is_not_there() -> None:
    """Each operation has its own words for that."""
    anna, _ = guest("Anna")
    stand_ins = {"invite_code": "AAAA-AAAA", "to": [NOBODY], "player_id": NOBODY, "game_id": NOBODY}
    stand_ins["players"] = [NOBODY, NOBODY[::-1]]
    refuse("not_found", ADMIN, "get_player_file", NOBODY)
    for name, (_, path, operation) in OPERATIONS.items():
        own = recorded["operations"][name]
        body = own.get("request") and {field: stand_ins.get(field, it) for field, it in own["request"].items()}
        if "404" in operation["responses"] and name != "set_status":
            answer = send(ADMIN if "/admin/" in path else anna, name, NOBODY, body)
            own |= {"not_found": answer.json()} if answer.status_code == 404 else {}


def contents() -> Iterator[tuple[str, Any]]:
    for name, (_, _, operation) in OPERATIONS.items():
        assert operation.get("description"), f"{name} has only a summary"
        for part, holder in [("request", operation.get("requestBody", {})), *operation["responses"].items()]:
            yield from ((f"{name} {part}", content) for content in holder.get("content", {}).values())


class Provider(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        key = jwt.algorithms.ECAlgorithm.to_jwk(KEY.public_key(), as_dict=True) | {"kid": "only", "alg": "ES256"}
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(json.dumps({"keys": [key]}).encode())

    def do_POST(self) -> None:
        """As Apple, to a code that it does not take."""
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(400)
        self.end_headers()
        self.wfile.write(b'{"error": "invalid_grant"}')


provider = HTTPServer(("127.0.0.1", 0), Provider)
threading.Thread(target=provider.serve_forever, daemon=True).start()
flags = ["--listen", "127.0.0.1:0", "--rate-limit", "off", "--admin-token", ADMIN]
stand_in = f"http://127.0.0.1:{provider.server_port}/"
flags += ["--oidc-providers", f"https://id.example=cards={stand_in},https://appleid.apple.com=cards={stand_in}"]
flags += ["--apple-key", "TEAM:KEY:AuthKey.p8", "--apple-url", stand_in]
folder = tempfile.TemporaryDirectory()
Path(folder.name, "AuthKey.p8").write_bytes(KEY.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
with folder, subprocess.Popen([BINARY, *flags], cwd=folder.name, env={}, stderr=subprocess.PIPE, text=True) as talon:
    try:
        assert talon.stderr
        url = next(found[1] for line in talon.stderr if (found := re.search(r"listening on (\S+)", line)))
        threading.Thread(target=talon.stderr.read, daemon=True).start()
        server, database = httpx.Client(base_url=url, timeout=90), Path(folder.name, "talon.db")
        for tour in [accounts, lobby, play, competition, moderation, support, what_is_not_there, trouble]:
            tour()
    finally:
        talon.kill()

missed = [name for name, own in recorded["operations"].items() if not own.keys() & {"answer", "messages"}]
assert not missed, f"the tour leaves out {missed}"
if IS_RECORDING:
    (FOLDER / "examples.json").write_text(json.dumps(recorded, ensure_ascii=False, indent=1) + "\n")
    sys.exit()
for place, content in contents():
    assert examples_of(content), f"{place} has no example"
    for example in examples_of(content):
        check(example, content["schema"])
        assert "detail" not in example or place.endswith(str(example["status"])), place
print("Every example fits its schema, and every request example is taken.")
