#!/usr/bin/env python3
"""Measures what streams cost: in bytes on the wire, and to the players beside them."""

import asyncio
import multiprocessing
import os
import sqlite3
import statistics
import zlib
from collections.abc import AsyncGenerator
from contextlib import closing
from typing import Any

from crowd import ENDLESS, METRICS_TOKEN, Player, Rig, Tally, percentile, run_scenarios
from rig import output

OWN_STREAM = "/v1/players/me/stream?events=true&views=changes"
MATCHES = 7
WATCHERS = 1000


async def chunks(player: Player, path: str) -> AsyncGenerator[bytes, None]:
    reader, writer = await asyncio.open_connection("127.0.0.1", player.port)
    with closing(writer):
        head = f"GET {path} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\nAuthorization: Bearer {player.token}"
        writer.write(f"{head}\r\n\r\n".encode())
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
        while size := int(await reader.readline(), 16):
            yield (await reader.readexactly(size + 2))[:-2]


async def one_match(port: int, game: str) -> tuple[int, int]:
    """Two players follow the hints, a move at a time. Gives the bytes of one's stream, and of its text."""
    players = [await Player(port).sign_up() for _ in range(2)]
    stream, inflater, sent, text = chunks(players[0], OWN_STREAM), zlib.decompressobj(31), 0, b""
    code = (await players[0].ask("POST", "/v1/games", {"game": game, "hints": True, "turn_seconds": 60}))["invite_code"]
    view = await players[1].ask("POST", "/v1/games/join", {"invite_code": code})
    while True:
        while f'"version":{view["version"]},"change"'.encode() not in text[-20_000:]:
            chunk = await anext(stream)
            sent, text = sent + len(chunk), text + inflater.decompress(chunk)
        if view["turn"] is None:
            return sent, len(text)
        mover, path = players[view["turn"]], f"/v1/games/{view['id']}"
        view = await mover.ask("POST", f"{path}/moves", (await mover.ask("GET", f"{path}/hint"))["move"])


async def data(rig: Rig) -> dict[str, Any]:
    """Kilobytes of a match, the median and the most."""
    figures = {}
    with rig.talon() as server:
        for game in ["snapszer", "chinchon"]:
            sizes = zip(*[await one_match(server.port, game) for _ in range(MATCHES)], strict=True)
            for form, all_of in zip(["gzip", "plain"], sizes, strict=True):
                figures[f"{game}_{form}"] = [round(statistics.median(all_of) / 1000), round(max(all_of) / 1000)]
    return figures


async def lists(rig: Rig) -> dict[str, int]:
    """Bytes of twenty games."""
    with rig.talon() as server:
        player = await Player(server.port).sign_up()
        for game in ["snapszer", "chinchon"] * 10:
            await player.send("POST", "/v1/games", {"game": game, "bots": ["novice"]})
        return {path: len(await player.send("GET", path) or "") for path in ["/v1/games", "/v1/players/me/games"]}


async def keys(rig: Rig) -> dict[str, int]:
    """Bytes that SQLite stores for the idempotency key of a move with no If-Match."""
    with rig.talon() as server:
        output([rig.program, "bench", server.url, "--app", "--unguarded", "--seconds", "10", "--json"])
    with closing(sqlite3.connect(rig.database)) as database:
        query = "SELECT sum(pgsize) / (SELECT count(*) FROM request_keys) FROM dbstat WHERE name = 'request_keys'"
        return {"bytes": database.execute(query).fetchone()[0]}


async def drain(player: Player, path: str) -> None:
    async for _ in chunks(player, path):
        pass


async def table(port: int, games: int) -> tuple[list[Player], Any]:
    """Two players who share that many games, and the last of those."""
    players = [await Player(port).sign_up() for _ in range(2)]
    for _ in range(games):
        code = (await players[0].ask("POST", "/v1/games", ENDLESS | {"watchable": True}))["invite_code"]
        view = await players[1].ask("POST", "/v1/games/join", {"invite_code": code})
    return players, view


async def dawdle(players: list[Player], view: Any, turns: int, pause: float) -> list[float]:
    """Plays that many turns, an even number, with both holding their streams. Gives each discard's milliseconds."""
    tally, streams = Tally(), [asyncio.ensure_future(drain(player, OWN_STREAM)) for player in players]
    for turn in range(turns):
        mover = players[turn % 2]
        mover.tally = tally
        await asyncio.sleep(pause)
        await mover.move(await mover.ask("POST", f"/v1/games/{view['id']}/moves", {"type": "draw", "from": "stock"}))
    for stream in streams:
        stream.cancel()
    return tally.moves


async def many_games(rig: Rig) -> dict[str, float]:
    """Microseconds of CPU for a move, between players with 2 games and with 200."""
    with rig.talon() as server:
        tables = {games: await table(server.port, games) for games in [2, 200]}
        costs: dict[int, list[float]] = {games: [] for games in tables}
        for games in [*tables] * 3:
            before = server.cpu_seconds()
            await dawdle(*tables[games], turns=800, pause=0)
            costs[games].append((server.cpu_seconds() - before) / 1600 * 1e6)
        return {f"{games}_games": round(statistics.median(all_of)) for games, all_of in costs.items()}


def watch(port: int, game: str) -> None:
    """At a low priority, so that the watchers' own client does not hold up the players'."""

    async def all_watch() -> None:
        fans = [await Player(port).sign_up() for _ in range(WATCHERS // 25)]
        await asyncio.gather(*(drain(fan, f"/v1/games/{game}/watch/stream?after=200") for fan in fans * 25))

    os.nice(19)
    asyncio.run(all_watch())


async def watchers(rig: Rig) -> dict[str, Any]:
    """Milliseconds to a move's answer, p50 and p99, alone and with a thousand watchers."""
    with rig.talon() as server:
        players, view = await table(server.port, 1)
        alone = await dawdle(players, view, turns=200, pause=0.05)
        crowd = multiprocessing.get_context("fork").Process(target=watch, args=(server.port, view["id"]), daemon=True)
        crowd.start()
        opened = f'watch/stream",status="200"}} {WATCHERS}'.encode()
        async with asyncio.timeout(60):
            while opened not in (await Player(server.port, METRICS_TOKEN).send("GET", "/metrics") or b""):
                await asyncio.sleep(1)
        watched = await dawdle(players, view, turns=200, pause=0.05)
        crowd.kill()
    return {
        name: [percentile(times, 0.5), percentile(times, 0.99)]
        for name, times in [("alone", alone), ("watched", watched)]
    }


if __name__ == "__main__":
    run_scenarios(__doc__, data, lists, keys, many_games, watchers)
