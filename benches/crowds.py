#!/usr/bin/env python3
"""Measures crowds that keep within the default limits, on SQLite and on PostgreSQL."""

import asyncio
import functools
import multiprocessing
import os
import random
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import ExitStack, closing, suppress
from typing import Any

from crowd import ENDLESS, Player, Rig, Tally, for_seconds, postgres, run_scenarios
from fairness import SECONDS, others
from rig import Server, output
from streams import OWN_STREAM, chunks, drain

Figures = dict[str, Any]
CHURN_MINUTES = 30


def on_both(scenario: Callable[[Rig, str], Awaitable[Figures]]) -> Callable[[Rig], Coroutine[Any, Any, Figures]]:
    @functools.wraps(scenario)
    async def run(rig: Rig) -> Figures:
        on_sqlite = await scenario(rig, str(rig.database))
        with postgres() as (url, _):
            return {"sqlite": on_sqlite, "postgresql": await scenario(rig, url)}

    return run


def execute(database: str, script: str) -> None:
    if database.startswith("postgres"):
        commands = ["SET search_path = talon", script, "VACUUM ANALYZE"]
        output(["psql", database, "--quiet", *(f"--command={command}" for command in commands)])
    else:
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript(script)


async def sign_up(port: int, count: int) -> list[str]:
    """Gives their tokens."""

    async def some(count: int) -> list[str]:
        link = Player(port)
        return [(await link.sign_up()).token for _ in range(count)]

    batches = await asyncio.gather(*(some(len(range(first, count, 50))) for first in range(50)))
    return [token for batch in batches for token in batch]


async def timed(jobs: Iterable[Awaitable[Any]]) -> float:
    started = time.perf_counter()
    await asyncio.gather(*jobs)
    return round(time.perf_counter() - started, 3)


async def slowdown(server: Server, crowd: Callable[[], Awaitable[Any]]) -> float:
    """Four other players' p99 for a move beside the crowd, over that without it: the median of three rounds."""

    async def for_a_while() -> None:
        await for_seconds(SECONDS + 5, crowd())

    def quietly() -> None:
        os.nice(19)
        asyncio.run(for_a_while())

    ratios = []
    for _ in range(3):
        alone = await others(server.port, "regular")
        process = multiprocessing.get_context("fork").Process(target=quietly)
        process.start()
        await asyncio.sleep(4)
        beside = await others(server.port, "regular")
        process.join()
        assert process.exitcode == 0 and beside["503"] == 0
        ratios.append(beside["move_p99"] / alone["move_p99"])
    return round(statistics.median(ratios), 1)


@on_both
async def ranks(rig: Rig, database: str) -> Figures:
    """Milliseconds for a middling player's rank and for the board around them, among ten thousand and a million."""
    with rig.talon(database=database) as server:
        (token,) = await sign_up(server.port, 1)
    standing = "INSERT INTO standings (player_id, game, wins, losses, rated_games, rating, uncertainty) SELECT"
    execute(database, f"{standing} id, 'snapszer', 9, 9, 18, 1500, 100 FROM players")
    execute(database, "INSERT INTO board_entries SELECT id, 'snapszer', 1500 * 4096, TRUE FROM players")
    counts = """INSERT INTO board_counts SELECT board, {0}, score >> {0}, count(*) FROM board_entries
                WHERE is_listed GROUP BY 1, 3"""
    figures: Figures = {}
    for first, last in [(1, 10_000), (10_001, 1_000_000)]:
        numbers = f"WITH RECURSIVE numbers (n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
        execute(
            database,
            f"""{numbers} INSERT INTO players (id, name, suspended_at)
                SELECT n, 'Many', CASE WHEN n % 100 = 0 THEN 1 END FROM numbers;
                {numbers} {standing} n, 'snapszer', 9, 9, 18, 1000 + n % 503 + n % 4999 / 10.0, 100 FROM numbers;
                INSERT INTO board_entries SELECT player_id, game, CAST(rating * 4096 AS BIGINT), player_id % 100 > 0
                FROM standings WHERE player_id BETWEEN {first} AND {last};
                DELETE FROM board_counts;
                {counts.format(8)}; {counts.format(16)}""",
        )
        with rig.talon(database=database, limits="on") as server:
            player, figures[str(last)] = Player(server.port, token), {}
            for name, path in [("rank", "players/me/stats"), ("around", "leaderboards/snapszer?around=me")]:
                times = [await timed([player.send("GET", f"/v1/{path}")]) * 1000 for _ in range(50)]
                figures[str(last)][name] = round(statistics.mean(times), 1)
            assert player.tally.statuses == {200: 100}

    async def ask_and_ask() -> None:
        player = Player(server.port, token)
        while True:
            await player.send("GET", "/v1/players/me/stats")
            assert await player.send("GET", "/readyz")
            await asyncio.sleep(0.05)

    with rig.talon(database=database, limits="on") as server:
        return figures | {"slowdown": await slowdown(server, ask_and_ask)}


@on_both
async def sending(rig: Rig, database: str) -> Figures:
    """Eight guests play at 24 eight-seat tables as fast as they may, each with 32 compressed streams."""

    async def play(guests: list[Player], table: Any) -> None:
        links, path = [Player(guest.port, guest.token) for guest in guests], f"/v1/games/{table['id']}"
        view = None
        while True:
            view = view if view and view["legal_moves"] else await links[(view or table)["turn"]].ask("GET", path)
            if view and view["legal_moves"]:
                view = await links[view["seat"]].move(view)
            await asyncio.sleep(0.03)

    async def crowd() -> None:
        guests, tables = [await Player(server.port).sign_up() for _ in range(8)], []
        for _ in range(24):
            table = await guests[0].ask("POST", "/v1/games", ENDLESS | {"seats": 8})
            code = {"invite_code": table["invite_code"]}
            tables.append([await guest.ask("POST", "/v1/games/join", code) for guest in guests[1:]][-1])
        await asyncio.gather(*(drain(guest, OWN_STREAM) for guest in guests * 32), *(play(guests, it) for it in tables))

    with rig.talon(database=database, limits="on") as server:
        return {"slowdown": await slowdown(server, crowd)}


@on_both
async def quick_matches(rig: Rig, database: str) -> Figures:
    """3,000 callers at once, in one pool. On PostgreSQL, two instances share them."""
    with ExitStack() as stack:
        count = 2 if database.startswith("postgres") else 1
        talon = functools.partial(rig.talon, "--sign-ups-at-once", 6000, database=database, limits="on")
        ports, figures = [stack.enter_context(talon()).port for _ in range(count)], {}
        for seats in [2, 8]:
            tally, tokens = Tally(), await sign_up(ports[0], 3000)
            callers = [Player(ports[number % count], token, tally) for number, token in enumerate(tokens)]
            await asyncio.gather(*(caller.send("GET", "/healthz") for caller in callers))
            request = {"game": "chinchon", "seats": seats}
            seconds = await timed(caller.send("POST", "/v1/games/quick-match", request) for caller in callers)
            figures[f"{seats}_seats"] = {"seconds": seconds, "503": tally.statuses[503]}
        return figures


@on_both
async def tournament(rig: Rig, database: str) -> Figures:
    """Seconds to seat 1,024 entrants. For the slowdown, such a tournament starts while the others are timed."""

    async def entered(tokens: list[str]) -> tuple[Player, str]:
        host, links = await Player(server.port).sign_up(), asyncio.Semaphore(4)
        cup = await host.ask("POST", "/v1/tournaments", {"name": "Open", "game": "snapszer", "format": "knockout"})

        async def enter(token: str) -> None:
            async with links:
                code = {"invite_code": cup["invite_code"]}
                assert await Player(server.port, token).send("POST", "/v1/tournaments/join", code)

        await asyncio.gather(*map(enter, tokens))
        return Player(server.port, host.token), f"/v1/tournaments/{cup['id']}"

    async def start(host: Player, path: str) -> float:
        await asyncio.sleep(1)
        started = time.perf_counter()
        answer = await host.send("POST", f"{path}/start")
        seconds = time.perf_counter() - started
        assert answer and answer.count(b'"game_ids":["') == 512
        return round(seconds, 2)

    with rig.talon(database=database, limits="on") as server:
        tokens, seconds, ratios = await sign_up(server.port, 1024), [], []
        for _ in range(3):
            host, path = await entered(tokens)
            alone = await others(server.port, "regular")
            beside, taken = await asyncio.gather(others(server.port, "regular"), start(host, path))
            seconds.append(taken)
            ratios.append(beside["move_p99"] / alone["move_p99"])
            assert await host.send("POST", f"{path}/cancel")
        return {"seconds": statistics.median(seconds), "slowdown": round(statistics.median(ratios), 1)}


@on_both
async def reviews(rig: Rig, database: str) -> Figures:
    """300 players ask at once for the review of a match of Snapszer, come back when told to, and then ask again."""

    async def played(player: Player) -> tuple[Player, str]:
        request = {"game": "snapszer", "bots": ["novice"], "options": {"match_points": 1}}
        view = await (await player.sign_up()).ask("POST", "/v1/games", request)
        while (view := await player.await_turn(view))["turn"] is not None:
            view = await player.move(view)
        return player, f"/v1/games/{view['id']}/review"

    async def review(player: Player, path: str) -> None:
        while not await player.send("GET", path):
            await asyncio.sleep(player.retry_after)

    with rig.talon(database=database, limits="on") as server:
        tally = Tally()
        matches = await asyncio.gather(*(played(Player(server.port, tally=tally)) for _ in range(300)))
        first, again = [await timed(review(*match) for match in matches) for _ in range(2)]
        return {"seconds": first, "again": again, "503": tally.statuses[503]}


@on_both
async def restart(rig: Rig, database: str) -> Figures:
    """9,000 players, each in a game, open their streams at once on a server that has just started."""
    with rig.talon(database=database) as server:
        tokens, links = await sign_up(server.port, 9000), asyncio.Semaphore(50)

        async def create(token: str) -> None:
            async with links:
                await Player(server.port, token).send("POST", "/v1/games", ENDLESS | {"bots": ["novice"]})

        await asyncio.gather(*map(create, tokens))
    with rig.talon(database=database, limits="on") as server:
        idle, streams = server.megabytes("VmRSS"), [chunks(Player(server.port, it), OWN_STREAM) for it in tokens]
        # `chunks` fails on any status but 200.
        seconds, peak = await timed(map(anext, streams)), server.megabytes("VmRSS")
        for stream in streams:
            await stream.aclose()
        await asyncio.sleep(30)
        return {"seconds": seconds, "megabytes": [round(it) for it in (idle, peak, server.megabytes("VmRSS"))]}


async def churn(rig: Rig) -> Figures:
    """Megabytes after each fifth minute, while 100 at a time sign up, stream, play a bot, resign and go."""

    async def visits(port: int, dice: random.Random) -> None:
        while True:
            player = await Player(port).sign_up()
            async with asyncio.TaskGroup() as tasks:
                stream = tasks.create_task(drain(player, OWN_STREAM))
                view = await player.ask("POST", "/v1/games", ENDLESS | {"bots": ["regular"], "turn_seconds": 60})
                for _ in range(dice.randrange(10)):
                    await asyncio.sleep(dice.uniform(0, 10))
                    view = await player.move(await player.await_turn(view))
                await player.send("POST", f"/v1/games/{view['id']}/resign", {})
                stream.cancel()

    async def watch(database: str) -> list[int]:
        with rig.talon(database=database, limits="on") as server:
            crowd, sizes = asyncio.gather(*(visits(server.port, random.Random(seed)) for seed in range(100))), []
            for _ in range(CHURN_MINUTES // 5):
                await asyncio.wait([crowd], timeout=300)
                assert not crowd.done(), crowd.result()
                sizes.append(round(server.megabytes("VmRSS")))
            crowd.cancel()
            with suppress(asyncio.CancelledError):
                await crowd
            return sizes

    with postgres() as (url, _):
        on_sqlite, on_postgresql = await asyncio.gather(watch(str(rig.database)), watch(url))
        return {"sqlite": on_sqlite, "postgresql": on_postgresql}


if __name__ == "__main__":
    run_scenarios(__doc__, ranks, sending, quick_matches, tournament, reviews, restart, churn)
