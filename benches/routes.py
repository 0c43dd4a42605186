#!/usr/bin/env python3
"""Times every route of the OpenAPI document on SQLite, at an ordinary size and at ten times that.

A figure is the server's CPU for one request, in moves that are made in the same way: one at a time.
"""

import argparse
import statistics
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from rig import Server
from world import OPERATIONS, OPERATOR, STRANGER, Call, Player, World, serving_world

REPEATS = 3
NOTE = {"note": "For the benchmark."}
CUP = {"name": "Cup", "game": "snapszer", "format": "knockout"}
Recipe = Callable[[World], Call]


def each(operations: str, recipe: Recipe) -> dict[str, Recipe]:
    return dict.fromkeys(operations.split(), recipe)


def after(operation: str, call: Call, world: World, body: object = None) -> Call:
    """The same call, once another operation has given it something to undo."""
    world.do(operation, call.who, call.place, body)
    return call


def at_a_new_table(world: World, body: object = None, **terms: object) -> Call:
    host = world.guest()
    return Call(host, world.table(host, world.guest(), **terms), body)


def at_a_waiting_table(world: World) -> Call:
    host = world.guest()
    return Call(host, world.waiting(host)["id"], {})


def by_the_sender(world: World) -> Call:
    sender = world.guest()
    return Call(sender, world.challenge(sender, world.anna))


def by_the_waiting_player(world: World) -> Call:
    guest = world.guest()
    return Call(guest, world.table(world.guest(), guest))


def on_a_cup(role: str, started: bool, body: object = None, with_entrant: bool = False) -> Recipe:
    def recipe(world: World) -> Call:
        cup = world.tournament(started) | {"operator": OPERATOR}
        return Call(cup[role], cup["id"] + (f"/{cup['entrant'].id}" if with_entrant else ""), body)

    return recipe


def with_an_identity(world: World) -> Call:
    player = world.guest()
    world.do("link_identity", player, body={"id_token": world.id_token()})
    return Call(player, world.do("list_identities", player)["identities"][0]["id"])


def with_a_device(world: World) -> Call:
    world.do("register_device", world.anna, body={"token": "phone"})
    return Call(world.anna, "phone")


def with_a_friend(world: World) -> Call:
    friend: Player = world.guest()
    world.do("add_friend", friend, world.anna.id)
    return after("add_friend", Call(world.anna, friend.id), world)


def by_a_reporter(world: World) -> Call:
    reporter = world.guest()
    return Call(reporter, body=world.grievance(reporter))


def with_a_report(world: World) -> Call:
    call = by_a_reporter(world)
    return Call(OPERATOR, world.do("report_player", call.who, body=call.body)["id"], NOTE)


def halfway(world: World) -> dict[str, object]:
    return {"at": 100 * world.scale}


# Each sets up what its operation needs, and gives the call to time.
RECIPES: dict[str, Recipe] = {
    **each("get_health get_readiness get_rules get_status list_pools", lambda w: Call(STRANGER)),
    **each(
        "get_me get_stats export_me list_games list_game_lines list_opponents list_friends list_blocks list_data "
        "list_devices list_identities list_tables list_watchable list_tournaments get_own_ticket create_recovery_code",
        lambda w: Call(w.anna),
    ),
    **each("list_updates stream_updates", lambda w: Call(w.anna, query={"events": "true", "views": "all"})),
    **each(
        "get_game get_hint get_scores get_presence get_ticket get_next_table list_events",
        lambda w: Call(w.anna, w.running),
    ),
    **each("watch_game watch_events", lambda w: Call(w.crowd[0], w.running)),
    **each("get_record share_game stream_events", lambda w: Call(w.anna, w.finished)),
    "stream_to_watcher": lambda w: Call(w.crowd[0], w.finished),
    "get_review": lambda w: Call(w.anna, w.ended(w.long_game())),
    "get_replay": lambda w: Call(STRANGER, w.do("share_game", w.anna, w.finished)["code"], query=halfway(w)),
    "unshare_game": lambda w: after("share_game", Call(w.anna, w.finished), w),
    "make_move": lambda w: at_a_new_table(w, {"type": "draw", "from": "stock"}),
    "send_emote": lambda w: at_a_new_table(w, {"emote": "hello"}),
    "resign": lambda w: Call(w.anna, w.table(w.anna, w.bela)),
    "resign_series": lambda w: at_a_new_table(w, best_of=3),
    "start_clock": by_the_waiting_player,
    "rematch": lambda w: Call(w.anna, w.ended(w.table(w.anna, w.bela)), {}),
    **each("leave fill_with_bots", at_a_waiting_table),
    **each("create_game quick_match", lambda w: Call(w.anna, body={"game": "snapszer"})),
    "join_game": lambda w: Call(w.anna, body={"invite_code": w.waiting(w.guest())["invite_code"]}),
    "get_invite": lambda w: Call(STRANGER, w.waiting(w.guest())["invite_code"]),
    "create_challenge": lambda w: Call(w.anna, body={"game": "snapszer", "to": [w.guest().id]}),
    "list_challenges": lambda w: Call(w.crowd[1]),
    **each("get_challenge accept_challenge decline_challenge", lambda w: Call(w.anna, w.challenge(w.guest(), w.anna))),
    "withdraw_challenge": by_the_sender,
    "sign_up": lambda w: Call(STRANGER, body={"name": "Anna"}),
    "refresh_tokens": lambda w: Call(STRANGER, body={"refresh_token": w.anna.refresh_token}),
    "log_out": lambda w: Call(w.guest()),
    "rename_me": lambda w: Call(w.anna, body={"name": f"Anna {w.guest().id[-4:]}"}),
    "delete_me": lambda w: Call(w.veteran()),
    "link_identity": lambda w: Call(w.guest(), body={"id_token": w.id_token()}),
    "unlink_identity": with_an_identity,
    "register_device": lambda w: Call(w.anna, body={"token": w.guest().id}),
    "remove_device": with_a_device,
    "get_data": lambda w: Call(w.anna, "key-0"),
    "put_data": lambda w: Call(w.anna, "key-1", {"value": list(range(100))}),
    "delete_data": lambda w: after("put_data", Call(w.anna, "spare"), w, {"value": 1}),
    **each("add_friend block_player", lambda w: Call(w.anna, w.guest().id)),
    "remove_friend": with_a_friend,
    "unblock_player": lambda w: after("block_player", Call(w.anna, w.guest().id), w),
    "report_player": by_a_reporter,
    "get_profile": lambda w: Call(w.anna, w.bela.id),
    "get_leaderboard": lambda w: Call(w.anna, "snapszer", query={"around": "me"}),
    "create_tournament": lambda w: Call(w.guest(), body=CUP),
    "join_tournament": lambda w: Call(w.guest(), body={"invite_code": w.tournament()["invite_code"]}),
    **each("get_tournament_invite get_live_scores", lambda w: Call(STRANGER, w.cup["invite_code"])),
    "get_standings": lambda w: Call(STRANGER, w.tournament(started=True)["standings_code"]),
    "list_own_tournaments": lambda w: Call(w.cup["entrant"]),
    **each("get_tournament check_in withdraw_from_tournament", on_a_cup("entrant", started=True)),
    "start_tournament": on_a_cup("organiser", started=False),
    "cancel_tournament": on_a_cup("organiser", started=True),
    "change_tournament": on_a_cup("organiser", started=True, body={"name": "Other"}),
    "remove_entrant": on_a_cup("organiser", started=True, with_entrant=True),
    **each(
        "get_overview get_access list_actions list_reports list_staff list_all_games list_all_tournaments "
        "list_failed_webhooks retry_messages",
        lambda w: Call(OPERATOR),
    ),
    "resend_webhooks": lambda w: Call(OPERATOR, body={}),
    "set_status": lambda w: Call(OPERATOR, body={"announcement": {"en": w.guest().id}}),
    "add_staff": lambda w: Call(OPERATOR, body={"name": "Staff"}),
    "revoke_staff": lambda w: Call(OPERATOR, w.do("add_staff", OPERATOR, body={"name": "Staff"})["id"]),
    "find_players": lambda w: Call(OPERATOR, query={"name": "nobody"}),
    **each("get_player_file list_players_games list_players_data export_player", lambda w: Call(OPERATOR, w.anna.id)),
    "get_players_data": lambda w: Call(OPERATOR, f"{w.anna.id}/key-0"),
    "put_players_data": lambda w: Call(OPERATOR, f"{w.anna.id}/coins", {"value": 1}),
    "delete_players_data": lambda w: after("put_players_data", Call(OPERATOR, f"{w.anna.id}/spare"), w, {"value": 1}),
    "rename_player": lambda w: Call(OPERATOR, w.bela.id, {"name": f"Béla {w.guest().id[-4:]}"}),
    **each("suspend_player sign_out_player give_recovery_code", lambda w: Call(OPERATOR, w.veteran().id, NOTE)),
    "restore_player": lambda w: after("suspend_player", Call(OPERATOR, w.veteran().id, NOTE), w, NOTE),
    "delete_player": lambda w: Call(OPERATOR, w.veteran().id),
    "resolve_report": with_a_report,
    "arrange_game": lambda w: Call(OPERATOR, body={"game": "snapszer", "players": [w.anna.id, w.bela.id]}),
    **each("inspect_game inspect_scores inspect_record list_meetings", lambda w: Call(OPERATOR, w.finished)),
    "inspect_replay": lambda w: Call(OPERATOR, w.finished),
    "abort_game": lambda w: Call(OPERATOR, w.table(w.anna, w.bela), NOTE),
    "void_game": lambda w: Call(OPERATOR, w.ended(w.table(w.anna, w.bela)), NOTE),
    "arrange_tournament": lambda w: Call(OPERATOR, body=CUP),
    **each("inspect_tournament cancel_any_tournament", on_a_cup("operator", started=True)),
    "start_any_tournament": on_a_cup("operator", started=False),
    "change_any_tournament": on_a_cup("operator", started=True, body={"name": "Other"}),
    "remove_any_entrant": on_a_cup("operator", started=True, with_entrant=True),
}


def cpu_seconds(server: Server, world: World, operation: str) -> float:
    """A player's stream is timed until it has caught up."""
    call = RECIPES[operation](world)
    before = server.cpu_seconds()
    response = world.send(operation, call)
    assert response.status < 300, (operation, response.read())
    if operation == "stream_updates":
        next(line for line in response if b'"type":"ready"' in line)
        world.connection.close()
    else:
        response.read()
    return server.cpu_seconds() - before


def costs_in_moves(talon: Path, scale: int, operations: list[str]) -> dict[str, float]:
    with TemporaryDirectory(dir=talon.parent) as folder, serving_world(talon, Path(folder), scale) as (server, world):

        def cost(operation: str, repeats: int = REPEATS) -> float:
            return statistics.median(cpu_seconds(server, world, operation) for _ in range(repeats))

        move = cost("make_move", repeats=101)
        print(f"At scale {scale}, a move takes {move * 1e6:.0f} µs.")
        return {operation: cost(operation) / move for operation in operations}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talon", type=Path)
    parser.add_argument("--only", nargs="+", choices=OPERATIONS, metavar="OPERATION", default=list(OPERATIONS))
    arguments = parser.parse_args()
    ordinary, large = (costs_in_moves(arguments.talon.resolve(), scale, arguments.only) for scale in (1, 10))
    print("| operation | ordinary | ten times that |\n|---|---|---|")
    for operation in sorted(large, key=lambda operation: -large[operation]):
        print(f"| `{operation}` | {ordinary[operation]:.1f} | {large[operation]:.1f} |")


assert RECIPES.keys() == OPERATIONS.keys(), f"routes and recipes differ in {RECIPES.keys() ^ OPERATIONS.keys()}"
if __name__ == "__main__":
    main()
