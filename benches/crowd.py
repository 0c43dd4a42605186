"""Players, many to a process, and the servers that they play on."""

import argparse
import asyncio
import json
import os
import resource
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rig import LOAD_CORE, SERVER_CORE, Server, free_port, output, pinned, serving

METRICS_TOKEN = "the-token-for-metrics"
# A round that cannot be closed goes on for as long as it is needed.
ENDLESS = {"game": "chinchon", "first_dealer": 1, "options": {"close_max_cards": 0, "jokers": 0, "out_at": 1000}}


@dataclass
class Rig:
    program: str
    folder: Path

    def __post_init__(self) -> None:
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        self.database, self.log = self.folder / "talon.db", self.folder / "talon.log"

    def talon(self, *flags: object, limits: str = "off", database: object = None) -> AbstractContextManager[Server]:
        settings = ["--listen", "127.0.0.1:PORT", "--database", database or self.database, "--rate-limit", limits]
        return serving(self.log, self.program, *settings, "--metrics-token", METRICS_TOKEN, *flags)


@contextmanager
def postgres() -> Iterator[tuple[str, Path]]:
    """A cluster on the server's core. Gives its URL and its log."""
    script = Path(__file__).resolve().parents[1] / "tests" / "postgres.sh"
    with TemporaryDirectory() as cluster:
        url = output(pinned(SERVER_CORE, script, "start", cluster, free_port())).strip()
        try:
            yield url, Path(cluster, "log")
        finally:
            output([str(script), "stop", cluster])


@dataclass
class Tally:
    """Times are in milliseconds."""

    statuses: Counter[int] = field(default_factory=Counter)
    moves: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)


def percentile(values: list[float], share: float) -> float:
    return round(sorted(values)[int(len(values) * share)], 1) if values else float("nan")


@dataclass
class Player:
    """One connection, opened when it is first needed."""

    port: int
    token: str = ""
    tally: Tally = field(default_factory=Tally)
    link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
    retry_after: int = 0

    async def send(self, method: str, path: str, body: object = None, header: str = "") -> bytes | None:
        """Gives the body of a success."""
        reader, writer = self.link = self.link or await asyncio.open_connection("127.0.0.1", self.port)
        text = "" if body is None else json.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {self.token}\r\n{header}"
        writer.write(f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode())
        answer = await reader.readuntil(b"\r\n\r\n")
        status, length = int(answer[9:12]), answer.partition(b"content-length: ")[2].partition(b"\r")[0]
        content = await reader.readexactly(int(length or 0))
        self.tally.statuses[status] += 1
        self.retry_after = int(answer.partition(b"retry-after: ")[2].partition(b"\r")[0] or 0)
        if b"connection: close" in answer:
            self.link = None
        return content if status < 300 else None

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        content = await self.send(method, path, body)
        return json.loads(content) if content else None

    async def sign_up(self) -> "Player":
        self.token = (await self.ask("POST", "/v1/players", {"name": "Load"}))["access_token"]
        return self

    async def move(self, view: Any) -> Any:
        started = time.perf_counter()
        after = await self.ask("POST", f"/v1/games/{view['id']}/moves", view["legal_moves"][0])
        self.tally.moves.append((time.perf_counter() - started) * 1000)
        return after or await self.ask("GET", f"/v1/games/{view['id']}") or view

    async def await_turn(self, view: Any) -> Any:
        started = time.perf_counter()
        try:
            while view["turn"] not in (None, view["seat"]):
                view = await self.ask("GET", f"/v1/games/{view['id']}?after={view['version']}&wait=30") or view
        finally:
            # A wait that is cut short still counts.
            self.tally.replies.append((time.perf_counter() - started) * 1000)
        return view

    async def play(self, request: object, think: Any) -> None:
        """Match after match against bots, until cancelled. `think` gives the seconds before each move."""
        view = None
        while True:
            await asyncio.sleep(think())
            if view is None or view["turn"] is None:
                view = await self.ask("POST", "/v1/games", request)
            elif view["legal_moves"]:
                view = await self.move(view)
            if view and view["turn"] not in (None, view["seat"]):
                view = await self.await_turn(view)


async def for_seconds(seconds: float, *jobs: Any) -> None:
    tasks = list(map(asyncio.ensure_future, jobs))
    done, running = await asyncio.wait(tasks, timeout=seconds)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    for task in done:
        task.result()


def run_scenarios(description: str | None, *scenarios: Callable[[Rig], Coroutine[Any, Any, object]]) -> None:
    """Runs those that the command line names, or else all, and prints their figures."""
    by_name = {scenario.__name__: scenario for scenario in scenarios}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("program", type=Path, help="a release build")
    parser.add_argument("--only", nargs="+", choices=by_name)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {LOAD_CORE})
    for name in arguments.only or by_name:
        with TemporaryDirectory(dir=arguments.program.parent) as folder:
            print(name, json.dumps(asyncio.run(by_name[name](Rig(str(arguments.program), Path(folder))))), flush=True)
