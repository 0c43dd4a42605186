#!/usr/bin/env python3
"""Measures the slowdown of other players, and the server's memory, under the heaviest loads that its limits allow."""

import asyncio
import random
import sqlite3
import subprocess
import time
from contextlib import closing, suppress

from crowd import Player, Rig, run_scenarios
from crowds import Figures, execute, sign_up, slowdown
from fairness import long_game, others
from rig import LOAD_CORE, Server, output, pinned

GZIP = "Accept-Encoding: gzip\r\n"


def peak(server: Server) -> Figures:
    return {"peak_mb": round(server.megabytes("VmHWM"))}


async def bodies(rig: Rig) -> Figures:
    """With no token, 3,000 connections leave a body or a head unfinished. Then two keep sending whole bodies."""

    def request(length: int) -> bytes:
        head = f"POST /v1/tokens HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n"
        return (head + '{"refresh_token": [' + "1.0," * length)[: len(head) + length].encode()

    async def send_whole(length: int) -> None:
        whole = request(length)
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            with closing(writer), suppress(ConnectionError):
                writer.write(whole)
                while (await reader.read(65536)).startswith(b"HTTP/1.1 400"):
                    writer.write(whole)

    with rig.talon(limits="on") as server:
        for start in [request(256 << 10)[:-1], request(16 << 10)[:-1], b"GET / HTTP/1.1\r\nX: " + b"x" * 120_000]:
            links = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(3000)]
            for _, writer in links:
                writer.write(start)
            await asyncio.sleep(3)
            for _, writer in links:
                writer.transport.abort()
        memory = peak(server)
        return memory | {"slowdown": await slowdown(server, lambda: asyncio.gather(*map(send_whole, [16 << 10] * 2)))}


async def hanging_receiver(rig: Rig) -> Figures:
    """1,250 moves a second for two minutes, with a receiver of webhooks that never answers."""
    held: list[asyncio.StreamWriter] = []
    receiver = await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1", 0, backlog=1024)
    url = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}/"
    with rig.talon("--webhook-url", url, "--webhook-secret", "whsec_" + "A" * 32) as server:
        load = pinned(LOAD_CORE, "nice", rig.program, "bench", server.url, "--app", "--rate", 1250, "--seconds", 150)
        with subprocess.Popen(load, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as bench:
            await asyncio.sleep(3)
            first = await others(server.port, "regular")
            await asyncio.sleep(110)
            last = await others(server.port, "regular")
            bench.kill()
        memory = peak(server)
    with closing(sqlite3.connect(rig.database)) as database:
        (turns,) = database.execute("SELECT count(*) FROM jobs WHERE kind = 'webhook' AND player_id <> 0").fetchone()
    return memory | {"p99_at_first": first["move_p99"], "p99_at_last": last["move_p99"], "turns_waiting": turns}


async def large_tournament(rig: Rig) -> Figures:
    """1,024 entrants read their page every 3 s while a game ends each second. Then four outsiders try to start it."""

    async def read(token: str, dice: random.Random) -> None:
        entrant = Player(server.port, token)
        await asyncio.sleep(dice.uniform(0, 3))
        while await entrant.send("GET", f"{path}?around=me", header=GZIP):
            await asyncio.sleep(3)
        raise AssertionError(entrant.tally.statuses)

    async def resign(dice: random.Random) -> None:
        while True:
            entrant = Player(server.port, dice.choice(tokens))
            for view in (await entrant.ask("GET", "/v1/games?status=active"))["games"]:
                await entrant.send("POST", f"/v1/games/{view['id']}/resign", {})
            await asyncio.sleep(1)

    async def entrants() -> None:
        await asyncio.gather(resign(random.Random()), *(read(token, random.Random(token)) for token in tokens))

    async def try_to_start(token: str) -> None:
        outsider = Player(server.port, token)
        while True:
            await outsider.send("POST", f"{path}/start", {})
            await asyncio.sleep(0.01)

    with rig.talon() as server:
        tokens, host = await sign_up(server.port, 1024), await Player(server.port).sign_up()
        terms = {"name": "Open", "game": "snapszer", "format": "groups", "public": True, "turn_seconds": 3600}
        cup = await host.ask("POST", "/v1/tournaments", terms | {"group_size": 16})
        path, link = f"/v1/tournaments/{cup['id']}", Player(server.port)
        for link.token in tokens:
            await link.send("POST", "/v1/tournaments/join", {"invite_code": cup["invite_code"]})
        await host.send("POST", f"{path}/start", {})
        # Half of its rounds are played, so that its pages are long.
        for link.token in tokens * 4:
            for view in (await link.ask("GET", "/v1/games?status=active"))["games"]:
                await link.send("POST", f"/v1/games/{view['id']}/resign", {})
        rounds = len((await host.ask("GET", path))["rounds"])
    with rig.talon(limits="on") as server:
        reading, outsiders = await slowdown(server, entrants), await sign_up(server.port, 4)
        starting = await slowdown(server, lambda: asyncio.gather(*map(try_to_start, outsiders)))
        return peak(server) | {"rounds": rounds, "reading": reading, "starting": starting}


async def long_replay(rig: Rig) -> Figures:
    """With no token, four fetch a shared game of 19,900 moves with gzip, again and again."""

    async def fetch() -> None:
        stranger = Player(server.port)
        while True:
            if not await stranger.send("GET", f"/v1/replays/{code}", header=GZIP):
                await asyncio.sleep(0.1)

    with rig.talon() as server:
        guest = await Player(server.port).sign_up()
        path = await long_game(guest, 19_900)
        await guest.send("POST", f"{path}/resign", {})
        code = (await guest.ask("PUT", f"{path}/share"))["code"]
    with rig.talon(limits="on") as server:
        return {"slowdown": await slowdown(server, lambda: asyncio.gather(*(fetch() for _ in range(4))))} | peak(server)


async def export(rig: Rig) -> Figures:
    """A player with 5,000 copies of a whole match exports them, again and again."""

    def command(*more: str) -> list[str]:
        authorization = f"Authorization: Bearer {guest.token}"
        return ["curl", "-sf", "-o", "/dev/null", "-H", authorization, *more, f"{server.url}/v1/players/me/export"]

    async def keep_exporting() -> None:
        while True:
            curl = await asyncio.create_subprocess_exec(*command("--compressed", "--max-time", "6"))
            await curl.wait()

    with rig.talon() as server:
        guest = await Player(server.port).sign_up()
        view = await guest.ask("POST", "/v1/games", {"game": "snapszer", "bots": ["novice"]})
        while (view := await guest.await_turn(view))["turn"] is not None:
            view = await guest.move(view)
    numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4999)"
    execute(
        str(rig.database),
        f"""{numbers} INSERT INTO games (id, version, status, invite_code, origin, seating, progress, stamp)
            SELECT n, version, status, n, origin, seating, progress, stamp FROM games, numbers;
            {numbers} INSERT INTO pages SELECT n, first_version, entries FROM pages, numbers;
            {numbers} INSERT INTO seats SELECT player_id, is_open, n, changed_at FROM seats, numbers""",
    )
    figures: Figures = {}
    with rig.talon(limits="on") as server:
        for name, flags in [("gzip", ["--compressed"]), ("plain", [])]:
            started = time.perf_counter()
            size = int(output(command(*flags, "-w", "%{size_download}")))
            figures[name] = {"mb": round(size / 1e6, 1), "seconds": round(time.perf_counter() - started, 1)}
        return figures | {"slowdown": await slowdown(server, keep_exporting)} | peak(server)


if __name__ == "__main__":
    run_scenarios(__doc__, bodies, hanging_receiver, large_tournament, long_replay, export)
