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
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rig import LOAD_CORE, SERVER_CORE, Server, free_port, output, pinned, serving

ROOT = Path(__file__).resolve().parents[1]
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


def seat_players(server: Server, games: int) -> list[tuple[str, str, int]]:
    """Starts games of both kinds. Gives each seat's game path, token and view size."""
    seats = []
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        for number in range(games):
            tokens = [post(connection, "/v1/players", {"name": "Load"})["access_token"] for _ in range(2)]
            created = post(connection, "/v1/games", {"game": ["snapszer", "chinchon"][number % 2]}, tokens[0])
            view = post(connection, "/v1/games/join", {"invite_code": created["invite_code"]}, tokens[1])
            seats += [
                (f"/v1/games/{view['id']}", token, len(json.dumps(view, separators=(",", ":")))) for token in tokens
            ]
    return seats


@cache
def push_settings() -> list[object]:
    """Nothing listens at the address. The players are connected and prompt, so they are to be sent nothing."""
    url, key = f"http://127.0.0.1:{free_port()}/", output(["openssl", "genpkey", "-quiet", "-algorithm", "RSA"])
    account = {"project_id": "cards", "client_email": "talon@cards.example", "private_key": key, "token_uri": url}
    return ["--fcm-url", url, "--fcm-credentials", json.dumps(account)]


@contextmanager
def cluster() -> Iterator[str]:
    """The URL of a new PostgreSQL, on the server's core."""
    script = ROOT / "tests" / "postgres.sh"
    with TemporaryDirectory() as folder, ExitStack() as stack:
        url = output(pinned(SERVER_CORE, script, "start", folder, free_port())).strip()
        stack.callback(output, [str(script), "stop", folder])
        yield f"{url}?sslmode=disable"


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

    def run_talon(self, *flags: object, database: object = None) -> Figures:
        with self.talon(database) as server:
            return self.load_talon(server, *flags)

    def run_peer(self, *rate: object) -> Figures:
        peer = ROOT / "benches" / "peer"
        with serving(self.folder / "peer.log", "node", peer / "server.cjs", "PORT") as server:
            return server.under_load("node", peer / "load.cjs", server.url, TABLES, self.seconds, *rate)

    def run_relay(self, rate: int = 0) -> Figures:
        """A move's request, its answer and its two messages, with no work in between."""
        script = self.folder / "relay.lua"
        headers = f'{{Host = "x", Authorization = string.rep("x", {TOKEN_BYTES})}}'
        lines = [
            "local all, n = {}, 0",
            f'for i = 1, {TABLES} do all[i] = wrk.format("POST", "/moves/" .. i - 1, {headers}, "{{}}") end',
            "function request() n = n % #all + 1; return all[n] end",
            f"function delay() return math.random(0, {2000 * TABLES // rate}) end" if rate else "",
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

    def wrk(self, server: Server, script: Path, seconds: int = 0) -> Figures:
        before = server.cpu_seconds()
        said = output(pinned(LOAD_CORE, "wrk", "-t1", "-c64", f"-d{seconds or self.seconds}", "-s", script, server.url))
        assert "Non-2xx" not in said and "errors" not in said, said
        return {"cpu_us": (server.cpu_seconds() - before) / int(re.findall(r"(\d+) requests in", said)[0]) * 1e6}

    def in_turns(self, **runs: Callable[[], Figures]) -> dict[str, Figures]:
        """Alternates the runs, so that all meet the same conditions, and keeps the median of each figure."""
        rounds = [{name: run() for name, run in runs.items()} for _ in range(self.repeats)]
        return {
            name: {key: statistics.median(it[name][key] for it in rounds) for key in rounds[0][name]} for name in runs
        }

    def moves(self) -> Figures:
        flat_out = self.in_turns(
            talon=lambda: self.run_talon("--app"),
            unguarded=lambda: self.run_talon("--app", "--unguarded"),
            peer=self.run_peer,
            relay=self.run_relay,
        )
        rate = round(flat_out["peer"]["rate"] / 2)
        paced = self.in_turns(
            talon=lambda: self.run_talon("--app", "--rate", rate),
            peer=lambda: self.run_peer(rate),
            relay=lambda: self.run_relay(rate),
        )
        return {"flat_out": flat_out, "paced": paced, "sync_ms": self.sync_milliseconds()}

    def sync_milliseconds(self) -> float:
        times = []
        with (self.folder / "sync").open("wb", buffering=0) as file:
            for _ in range(500):
                started = time.perf_counter()
                file.write(bytes(4096))
                os.fsync(file.fileno())
                times.append(time.perf_counter() - started)
        return statistics.median(times) * 1000

    def fetch_views(self, server: Server, seats: list[tuple[str, str, int]], seconds: int = 0) -> Figures:
        requests = ",".join(
            f'wrk.format("GET", "{path}", {{Authorization = "Bearer {token}", Host = "x"}})' for path, token, _ in seats
        )
        script = self.folder / "views.lua"
        script.write_text(f"local all, n = {{{requests}}}, 0\nfunction request() n = n % #all + 1; return all[n] end")
        return self.wrk(server, script, seconds)

    def views(self) -> Figures:
        with self.talon() as talon:
            seats = seat_players(talon, TABLES)
            size = round(statistics.mean(size for _, _, size in seats))
            with serving(self.folder / "floor.log", self.programs["floor"], "127.0.0.1:PORT", size) as floor:
                return self.in_turns(
                    talon=lambda: self.fetch_views(talon, seats), floor=lambda: self.fetch_views(floor, seats)
                )

    def postgres(self) -> Figures:
        with cluster() as url:
            self.run_talon(database=url)
            psql = ["psql", url, "--no-psqlrc", "--tuples-only", "--command"]
            row_bytes = int(output([*psql, "SELECT avg(length(progress))::int FROM talon.games"]))
            columns = "row_number() OVER () AS id, version, origin, seating, progress"
            output(
                [
                    *psql,
                    f"CREATE TABLE plain WITH (fillfactor = 80) AS SELECT {columns} FROM talon.games LIMIT {TABLES}",
                ]
            )
            output([*psql, "ALTER TABLE plain ADD PRIMARY KEY (id)"])
            transaction = self.folder / "move.sql"
            transaction.write_text(
                "\\set id :client_id + 1\nBEGIN;\nSELECT * FROM plain WHERE id = :id;\n"
                f"UPDATE plain SET version = version + 1, progress = overlay('\\x{os.urandom(row_bytes).hex()}'::bytea"
                " PLACING int8send(version) FROM 1) WHERE id = :id;\nEND;\n"
            )

            def pgbench(clients: int) -> Figures:
                said = output(
                    pinned(
                        LOAD_CORE,
                        "pgbench",
                        "-nM",
                        "prepared",
                        "-c",
                        clients,
                        "-T",
                        self.seconds,
                        "-f",
                        transaction,
                        url,
                    )
                )
                return {"rate": float(re.findall(r"tps = ([\d.]+)", said)[0])}

            return self.in_turns(
                talon=lambda: self.run_talon("--app", database=url),
                few=lambda: pgbench(16),
                many=lambda: pgbench(TABLES),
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

        with cluster() as url:
            return self.in_turns(one=lambda: rate(1, url), two=lambda: rate(2, url))

    def memory(self) -> Figures:
        with self.talon() as server, ExitStack() as sockets:
            time.sleep(2)
            idle, seats = server.megabytes("VmRSS"), seat_players(server, STREAMS // 2)
            for _, token, _ in seats:
                stream = sockets.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                head = f"GET /v1/players/me/stream?views=all HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}"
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
                INSERT INTO games SELECT new, version, status, NULL, NULL, abs(random()), NULL, NULL, origin, seating,
                    progress, NULL, 0 FROM copy CROSS JOIN games ON id = old;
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
                view_us = self.fetch_views(server, seat_players(server, TABLES), seconds=3)["cpu_us"]
                return self.load_talon(server, seconds=3) | {"view_us": view_us}

        few, many = self.filled(10_000), self.filled(1_000_000)
        return self.in_turns(few=lambda: costs(few), many=lambda: costs(many))

    def long_games(self) -> Figures:
        def costs(moves: int) -> Figures:
            with self.talon() as server:
                seats = seat_players(server, 2)[2:]
                play_on(server, seats, moves)
                view_us = self.fetch_views(server, seats, seconds=2)["cpu_us"]
                return self.load_talon(server, "--game", "chinchon", "--stall", "--warm-up", moves, seconds=1) | {
                    "view_us": view_us
                }

        return self.in_turns(early=lambda: costs(20), late=lambda: costs(2000))

    def engines(self) -> Figures:
        import pyspiel  # type: ignore[import-not-found, unused-ignore]

        figures: Figures = json.loads(output(pinned(SERVER_CORE, self.programs["engines"], "--json")))
        ranks = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
        numbers = [f"{rank}-{suit}" for suit in ["spades", "clubs", "diamonds", "hearts"] for rank in ranks]
        solved = figures.pop("hands")
        hands = [[numbers.index(card) for card in hand] for hand, _ in solved]
        solve, passes = pyspiel.gin_rummy.GinRummyUtils(13, 4, 7).min_deadwood, []
        for _ in range(9):
            started = time.perf_counter()
            answers = list(map(solve, hands))
            passes.append((time.perf_counter() - started) / len(hands) * 1e9)
            assert answers == [points for _, points in solved], "the two solvers disagree"
        return figures | {"open_spiel_ns": min(passes)}


def play_on(server: Server, seats: list[tuple[str, str, int]], moves: int) -> None:
    """Makes that many moves in a game of Chinchón, without ending the round."""
    path = seats[0][0]
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        for turn in range(moves // 2 + 1):
            token = seats[turn % 2][1]
            view = post(connection, f"{path}/moves", {"type": "draw", "from": "stock"}, token)
            if turn > 0 or view.get("code") != "not_your_turn":
                post(connection, f"{path}/moves", view["legal_moves"][0], token)
