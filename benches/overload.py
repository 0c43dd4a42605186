#!/usr/bin/env python3
"""Measures how a server bends when there is more to do than it has time for."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing, suppress

from crowd import ENDLESS, Player, Rig, Tally, for_seconds, percentile, postgres, run_scenarios


async def crowd(port: int, size: int, request: object, most_thought: float, seconds: int) -> dict[str, float]:
    tally, dice = Tally(), random.Random(1)
    players = [await Player(port, tally=tally).sign_up() for _ in range(size)]
    await for_seconds(seconds, *(player.play(request, lambda: dice.uniform(0, most_thought)) for player in players))
    waits = {"reply_p50": percentile(tally.replies, 0.5), "reply_p99": percentile(tally.replies, 0.99)}
    return waits | {"moves": len(tally.moves), "503": tally.statuses[503]}


async def masters(rig: Rig) -> dict[str, float]:
    """500 players against masters."""
    with rig.talon() as server:
        return await crowd(server.port, 500, {"game": "snapszer", "bots": ["master"]}, 2, 20)


async def clocks(rig: Rig) -> dict[str, float]:
    """On PostgreSQL, 2,000 players who often move just as their clocks run out."""
    with postgres() as (url, log), rig.talon(database=url) as server:
        figures = await crowd(server.port, 2000, {"game": "chinchon", "bots": ["regular"], "turn_seconds": 5}, 6, 35)
        return figures | {"deadlocks": log.read_text().count("deadlock detected")}


async def webhooks(rig: Rig) -> dict[str, float]:
    """About 350 messages a second, to a receiver that hangs for 8 s, and then on one call in 50."""
    started, answered, dice = time.monotonic(), [], random.Random(1)

    async def receive(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(asyncio.CancelledError, ConnectionError):
            await reader.read(65536)
            if time.monotonic() - started < 8 or dice.random() < 0.02:
                await asyncio.sleep(10)
            else:
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                answered.append(time.monotonic() - started)

    receiver = await asyncio.start_server(receive, "127.0.0.1", 0, backlog=1024)
    url = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}/"
    with rig.talon("--webhook-url", url, "--webhook-secret", "whsec_" + "A" * 32) as server:
        await crowd(server.port, 175, ENDLESS | {"bots": ["novice"]}, 0.5, 30)
    receiver.close()
    with closing(sqlite3.connect(rig.database)) as database:
        (backlog,) = database.execute("SELECT count(*) FROM jobs WHERE kind = 'webhook'").fetchone()
    return {"last_10_s_rate": sum(20 <= at < 30 for at in answered) / 10, "backlog": backlog}


async def deletion(rig: Rig) -> dict[str, float]:
    """An account with 5,000 games, whose opponent holds 10,000 idempotency keys."""

    async def play_games(leaver: Player, opponent: Player, first: int) -> None:
        for number in range(first, 5000, 25):
            created = await leaver.ask("POST", "/v1/games", {"game": "snapszer"})
            await opponent.send(
                "POST", "/v1/games/join", {"invite_code": created["invite_code"]}, f"Idempotency-Key: j{number}\r\n"
            )
            await opponent.send("POST", f"/v1/games/{created['id']}/resign", {}, f"Idempotency-Key: r{number}\r\n")

    with rig.talon() as server:
        pair = [await Player(server.port).sign_up() for _ in range(2)]
        await asyncio.gather(
            *(
                play_games(Player(server.port, pair[0].token), Player(server.port, pair[1].token), first)
                for first in range(25)
            )
        )
        started = time.perf_counter()
        await for_seconds(30, pair[0].send("DELETE", "/v1/players/me"))
        return {"seconds": round(time.perf_counter() - started, 2), "answered": pair[0].tally.statuses[204]}


if __name__ == "__main__":
    run_scenarios(__doc__, masters, clocks, webhooks, deletion)
