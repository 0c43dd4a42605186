#!/usr/bin/env python3
"""Measures four players' moves and bot replies, alone and then beside one guest who does their worst."""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from crowd import ENDLESS, Player, Rig, Tally, for_seconds, percentile
from rig import LOAD_CORE

SECONDS = 8
Attack = Callable[[Player], Awaitable[None]]


async def flood(guest: Player, count: int, pause: float, request: Callable[[Player, int], Awaitable[Any]]) -> None:
    """Sends that many, `pause` apart, without waiting for answers."""
    idle: list[Player] = []

    async def send(number: int) -> None:
        await asyncio.sleep(number * pause)
        link = idle.pop() if idle else Player(guest.port, guest.token, guest.tally)
        await request(link, number)
        idle.append(link)

    await asyncio.gather(*map(send, range(count)))


async def renames(guest: Player) -> Attack:
    for _ in range(200):
        await guest.ask("POST", "/v1/games", {"game": "snapszer"})
    return lambda guest: flood(
        guest, 95 * SECONDS, 1 / 95, lambda it, n: it.send("PATCH", "/v1/players/me", {"name": f"Guest {n}"})
    )


async def bot_tables(_: Player) -> Attack:
    async def desert(guest: Player, _: int) -> None:
        if view := await guest.ask("POST", "/v1/games", ENDLESS | {"seats": 8, "bots": ["master"] * 7}):
            await guest.send("POST", f"/v1/games/{view['id']}/resign", {})

    return lambda guest: flood(guest, 200, 0.01, desert)


async def bot_tables_kept(_: Player) -> Attack:
    table = ENDLESS | {"seats": 8, "first_dealer": 0, "bots": ["master"] * 7}
    return lambda guest: flood(guest, 200, 0.01, lambda it, _: it.send("POST", "/v1/games", table))


async def long_game(guest: Player, moves: int = 20_000) -> str:
    """Gives its path. After 20,000 moves the server calls it off."""
    players = [guest, await Player(guest.port).sign_up()]
    code = (await guest.ask("POST", "/v1/games", ENDLESS))["invite_code"]
    view = await players[1].ask("POST", "/v1/games/join", {"invite_code": code})
    path = f"/v1/games/{view['id']}"
    while view["turn"] is not None and view["version"] < moves + 2:
        mover = players[view["turn"]]
        view = await mover.move(await mover.ask("POST", f"{path}/moves", {"type": "draw", "from": "stock"}))
    return path


async def records(guest: Player) -> Attack:
    path = await long_game(guest)
    return lambda guest: flood(guest, 900, 0, lambda it, _: it.send("GET", f"{path}/record"))


async def hints(guest: Player) -> Attack:
    view = await guest.ask("POST", "/v1/games", {"game": "snapszer", "bots": ["novice"], "first_dealer": 1})
    view = await guest.await_turn(view)
    return lambda guest: flood(
        guest, 95 * SECONDS, 1 / 95, lambda it, _: it.send("GET", f"/v1/games/{view['id']}/hint")
    )


async def reviews(guest: Player) -> Attack:
    view = await guest.ask("POST", "/v1/games", {"game": "snapszer", "bots": ["novice"]})
    while (view := await guest.await_turn(view))["turn"] is not None:
        view = await guest.move(view)
    return lambda guest: flood(
        guest, 95 * SECONDS, 1 / 95, lambda it, _: it.send("GET", f"/v1/games/{view['id']}/review")
    )


async def unread_documents(_: Player) -> Attack:
    async def attack(guest: Player) -> None:
        links = [await asyncio.open_connection("127.0.0.1", guest.port) for _ in range(100)]
        for _, writer in links:
            writer.write(b"GET /openapi.json HTTP/1.1\r\nHost: x\r\n\r\n" * 200)
        await asyncio.sleep(SECONDS)

    return attack


SCENARIOS = {
    it.__name__: it for it in [renames, bot_tables, bot_tables_kept, records, hints, reviews, unread_documents]
}


async def others(port: int, opponent: str) -> dict[str, float]:
    tally, dice = Tally(), random.Random(1)
    players = [await Player(port, tally=tally).sign_up() for _ in range(4)]
    levels = ["regular", "regular", "regular", opponent]
    matches = [{"game": "snapszer", "bots": [level]} for level in levels]
    await for_seconds(
        SECONDS, *(it.play(match, lambda: dice.uniform(0.02, 0.04)) for it, match in zip(players, matches, strict=True))
    )
    return {
        "move_p99": percentile(tally.moves, 0.99),
        "reply_p99": percentile(tally.replies, 0.99),
        "503": tally.statuses[503],
    }


def attack_quietly(attack: Attack, guest: Player) -> None:
    """At a low priority, so that the guest's own client does not hold up the others'."""
    os.nice(19)
    asyncio.run(for_seconds(SECONDS, attack(guest)))


def measure(rig: Rig, name: str, opponent: str) -> dict[str, Any]:
    async def prepare(guest: Player) -> tuple[Attack, str]:
        return await SCENARIOS[name](await guest.sign_up()), guest.token

    with rig.talon() as server:
        attack, token = asyncio.run(prepare(Player(server.port)))
    with rig.talon(limits="on") as server:
        alone, before = asyncio.run(others(server.port, opponent)), server.megabytes("VmHWM")
        guest = multiprocessing.get_context("fork").Process(
            target=attack_quietly, args=(attack, Player(server.port, token))
        )
        guest.start()
        beside = asyncio.run(others(server.port, opponent))
        guest.join()
        assert guest.exitcode == 0
        return {"alone": alone, "beside": beside, "more_mb": round(server.megabytes("VmHWM") - before)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build")
    parser.add_argument("--only", nargs="+", choices=SCENARIOS)
    parser.add_argument("--opponent", default="master", help="the fourth player's; the others play `regular`")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {LOAD_CORE})
    for name in arguments.only or SCENARIOS:
        with TemporaryDirectory(dir=arguments.program.parent) as folder:
            print(
                name,
                json.dumps(measure(Rig(str(arguments.program), Path(folder)), name, arguments.opponent)),
                flush=True,
            )


if __name__ == "__main__":
    main()
