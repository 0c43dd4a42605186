"""Each measure, beside its reference."""

import http.client
import json
import os
import re
import socket
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rig import LOAD_CORE, SERVER_CORE, Postgres, Server, free_port, output, pinned, serving

ROOT = Path(__file__).resolve().parents[1]
PEERS = ROOT / "benches" / "peer"
TABLES = 64
STREAMS = 10_000
# Of a core. It leaves the database and the load enough, even beside two instances.
SHARE = 0.15
# About what an app sends, and what a compressed message takes.
TOKEN_BYTES, MESSAGE_BYTES = 200, 120
Figures = dict[str, Any]


def post(connection: http.client.HTTPConnection, path: str, body: object, token: str = "") -> Any:
    connection.request("POST", path, json.dumps(body), {"Authorization": f"Bearer {token}"})
    return json.loads(connection.getresponse().read())


def seat_players(server: Server, games: int) -> list[str]:
    """Starts games of both kinds, and gives each seat's token."""
    seats = []
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        for number in range(games):
            tokens = [post(connection, "/v1/players", {"name": "Load"})["access_token"] for _ in range(2)]
            created = post(connection, "/v1/games", {"game": ["snapszer", "chinchon"][number % 2]}, tokens[0])
            post(connection, "/v1/games/join", {"invite_code": created["invite_code"]}, tokens[1])
            seats += tokens
    return seats


@cache
def push_settings() -> list[object]:
    """Nothing listens at the address. The players are connected and prompt, so they are to be sent nothing."""
    url, key = f"http://127.0.0.1:{free_port()}/", output(["openssl", "genpkey", "-quiet", "-algorithm", "RSA"])
    account = {"project_id": "cards", "client_email": "talon@cards.example", "private_key": key, "token_uri": url}
    return ["--fcm-url", url, "--fcm-credentials", json.dumps(account)]


@contextmanager
def cluster() -> Iterator[Postgres]:
    """A new PostgreSQL, on the server's core."""
    script = ROOT / "tests" / "postgres.sh"
    with TemporaryDirectory() as folder, ExitStack() as stack:
        url = output(pinned(SERVER_CORE, script, "start", folder, free_port())).strip()
        stack.callback(output, [str(script), "stop", folder])
        yield Postgres(f"{url}?sslmode=disable", int(Path(folder, "data", "postmaster.pid").read_text().split()[0]))


@dataclass
class Measures:
    programs: dict[str, str]
    folder: Path
    seconds: int
    repeats: int

    def talon(self, database: object = None) -> AbstractContextManager[Server]:
        """As shipped, with its request log on, and with push. By default on a new SQLite file."""
        database = database or self.folder / f"{time.time_ns()}.db"
        arguments = ["--listen", "127.0.0.1:PORT", "--database", database, "--rate-limit", "off"]
        arguments += push_settings()
        return serving(self.folder / "talon.log", self.programs["talon"], *arguments)

    def load_talon(self, server: Server, *flags: object, seconds: int = 0) -> Figures:
        bench = [self.programs["talon"], "bench", server.url, "--json", "--tables", TABLES]
        return server.under_load(*bench, "--seconds", seconds or self.seconds, *flags)

    def run_talon(self, *flags: object, database: Postgres | None = None) -> Figures:
        with self.talon(database and database.url) as server:
            return self.load_talon(replace(server, database=database), "--app", *flags)

    def run_peer(self, name: str, database: Postgres | None = None) -> Figures:
        [program], [load] = (PEERS.glob(f"{name}-{part}.*") for part in ("server", "load"))
        with serving(self.folder / "peer.log", "node", program, "PORT", database.url if database else "") as server:
            return replace(server, database=database).under_load("node", load, server.url, TABLES, self.seconds)

    def run_relay(self) -> Figures:
        """A move's request, its answer and its two messages, with no work in between."""
        script = self.folder / "relay.lua"
        headers = f'{{Host = "x", Authorization = string.rep("x", {TOKEN_BYTES})}}'
        lines = [
            "local all, n = {}, 0",
            f'for i = 1, {TABLES} do all[i] = wrk.format("POST", "/moves/" .. i - 1, {headers}, "{{}}") end',
            "function request() n = n % #all + 1; return all[n] end",
        ]
        script.write_text("\n".join(lines))
        with serving(self.folder / "floor.log", self.programs["floor"], "127.0.0.1:PORT", MESSAGE_BYTES) as server:
            at_once = ["--parallel", "--parallel-immediate", "--parallel-max", 2 * TABLES]
            curl = pinned(LOAD_CORE, "curl", *at_once, f"{server.url}/streams/[0-{2 * TABLES - 1}]")
            with subprocess.Popen(curl, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as readers:
                try:
                    time.sleep(1)
                    return self.wrk(server, script)
                finally:
                    readers.kill()

    def wrk(self, server: Server, script: Path) -> Figures:
        before = server.cpu_seconds()
        said = output(pinned(LOAD_CORE, "wrk", "-t1", "-c64", f"-d{self.seconds}", "-s", script, server.url))
        assert "Non-2xx" not in said and "errors" not in said, said
        return {"cpu_us": (server.cpu_seconds() - before) / int(re.findall(r"(\d+) requests in", said)[0]) * 1e6}

    def in_turns(self, **runs: Callable[[], Figures]) -> dict[str, Figures]:
        """Alternates the runs, so that all meet the same conditions, and keeps the median of each figure."""
        rounds = [{name: run() for name, run in runs.items()} for _ in range(self.repeats)]
        return {
            name: {key: statistics.median(it[name][key] for it in rounds) for key in rounds[0][name]} for name in runs
        }

    def moves(self) -> Figures:
        return self.in_turns(
            talon=self.run_talon,
            uncompressed=lambda: self.run_talon("--uncompressed"),
            keyed=lambda: self.run_talon("--unguarded"),
            colyseus=lambda: self.run_peer("colyseus"),
            boardgame=lambda: self.run_peer("boardgame"),
            relay=self.run_relay,
        )

    def postgres(self) -> Figures:
        with cluster() as database:
            return self.in_turns(
                talon=lambda: self.run_talon(database=database), colyseus=lambda: self.run_peer("colyseus", database)
            )

    def latency(self) -> Figures:
        return self.in_turns(
            quiet=lambda: self.run_talon("--rate", 50, "--warm-up", 0),
            busy=lambda: self.run_talon("--rate", 500, "--warm-up", 2),
        )

    def instances(self) -> Figures:
        """Each instance has a load of its own, so both players of a table come to the same one."""

        def rate(count: int, url: str) -> Figures:
            with ExitStack() as stack:
                servers = [stack.enter_context(self.talon(url)) for _ in range(count)]
                # Until those of the last run are known to have gone, and these have heard each other.
                time.sleep(3)
                for server in servers:
                    stack.enter_context(server.held_to(SHARE))
                with ThreadPoolExecutor() as threads:
                    runs = threads.map(lambda it: self.load_talon(it, "--app", seconds=2 * self.seconds), servers)
                    return {"rate": sum(run["rate"] for run in runs)}

        with cluster() as database:
            return self.in_turns(one=lambda: rate(1, database.url), two=lambda: rate(2, database.url))

    def memory(self) -> Figures:
        with self.talon() as server, ExitStack() as sockets:
            time.sleep(2)
            idle, seats = server.megabytes("VmRSS"), seat_players(server, STREAMS // 2)
            for token in seats:
                stream = sockets.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                head = f"GET /v1/players/me/stream?views=changes HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}"
                stream.sendall(f"{head}\r\nAccept-Encoding: gzip\r\n\r\n".encode())
                assert stream.recv(65536).startswith(b"HTTP/1.1 200")
            return {"idle_mb": idle, "stream_kb": (server.megabytes("VmRSS") - idle) * 1000 / STREAMS}

    def filled(self, games: int) -> Path:
        """A database of that many games: real finished ones, with their logs and seats, copied under new ids."""
        path = self.folder / f"{games}.db"
        with self.talon(path) as server:
            self.load_talon(server, "--game", "snapszer", seconds=2)
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.executescript(f"""
                PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000;
                CREATE TEMP TABLE model AS SELECT id AS old FROM games WHERE status = 2 LIMIT 100;
                CREATE TEMP TABLE copy AS WITH RECURSIVE counted (new) AS
                    (SELECT 1 UNION ALL SELECT new + 1 FROM counted LIMIT {games} - (SELECT count(*) FROM games))
                    SELECT new, old FROM counted CROSS JOIN model ON model.rowid = new % 100 + 1;
                INSERT INTO games (id, version, status, invite_code, origin, seating, progress)
                    SELECT new, version, status, abs(random()), origin, seating, progress
                    FROM copy CROSS JOIN games ON id = old;
                INSERT INTO pages SELECT new, first_version, entries FROM copy CROSS JOIN pages ON game_id = old;
                INSERT INTO seats SELECT new % 50000, 0, new, new FROM copy
                    UNION ALL SELECT 50000 + new % 50000, 0, new, new FROM copy;
            """)
            assert database.execute("SELECT count(*) FROM games").fetchone() == (games,)
        os.sync()
        return path

    def stored_games(self) -> Figures:
        def costs(database: Path) -> Figures:
            with self.talon(database) as server:
                return self.load_talon(server)

        few, many = self.filled(10_000), self.filled(1_000_000)
        return self.in_turns(few=lambda: costs(few), many=lambda: costs(many))

    def long_games(self) -> Figures:
        def costs(moves: int) -> Figures:
            with self.talon() as server:
                return self.load_talon(server, "--game", "chinchon", "--stall", "--warm-up", moves, seconds=1)

        return self.in_turns(early=lambda: costs(20), late=lambda: costs(2000))
