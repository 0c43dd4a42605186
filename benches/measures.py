"""Each measure, beside its reference."""

import http.client
import json
import os
import re
import socket
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rig import LOAD_CORE, SERVER_CORE, Server, free_port, output, pinned, serving

ROOT = Path(__file__).resolve().parents[1]
TABLES = 64
STREAMS = 10_000
APP = ["--app", "--keys"]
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


@dataclass
class Measures:
    programs: dict[str, str]
    folder: Path
    seconds: int
    repeats: int

    def talon(self, database: object = None) -> AbstractContextManager[Server]:
        """As shipped, with its request log on. By default on a new SQLite file."""
        database = database or self.folder / f"{time.time_ns()}.db"
        arguments = ["--listen", "127.0.0.1:PORT", "--database", database, "--rate-limit", "off"]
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

    def in_turns(self, **runs: Callable[[], Figures]) -> dict[str, Figures]:
        """Alternates the runs, so that all meet the same conditions, and keeps the median of each figure."""
        rounds = [{name: run() for name, run in runs.items()} for _ in range(self.repeats)]
        return {
            name: {key: statistics.median(it[name][key] for it in rounds) for key in rounds[0][name]} for name in runs
        }

    def moves(self) -> Figures:
        flat_out = self.in_turns(
            talon=lambda: self.run_talon(*APP),
            unkeyed=lambda: self.run_talon("--app"),
            gzip=lambda: self.run_talon(*APP, "--gzip"),
            peer=self.run_peer,
        )
        rate = round(flat_out["peer"]["rate"] / 2)
        paced = self.in_turns(talon=lambda: self.run_talon(*APP, "--rate", rate), peer=lambda: self.run_peer(rate))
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
        before = server.cpu_seconds()
        said = output(pinned(LOAD_CORE, "wrk", "-t1", "-c64", f"-d{seconds or self.seconds}", "-s", script, server.url))
        assert "Non-2xx" not in said and "errors" not in said, said
        return {"cpu_us": (server.cpu_seconds() - before) / int(re.findall(r"(\d+) requests in", said)[0]) * 1e6}

    def views(self) -> Figures:
        with self.talon() as talon:
            seats = seat_players(talon, TABLES)
            size = round(statistics.mean(size for _, _, size in seats))
            with serving(self.folder / "floor.log", self.programs["floor"], "127.0.0.1:PORT", size) as floor:
                return self.in_turns(
                    talon=lambda: self.fetch_views(talon, seats), floor=lambda: self.fetch_views(floor, seats)
                )

    def postgres(self) -> Figures:
        script = ROOT / "tests" / "postgres.sh"
        with TemporaryDirectory() as cluster, ExitStack() as stack:
            url = output(pinned(SERVER_CORE, script, "start", cluster, free_port())).strip() + "?sslmode=disable"
            stack.callback(output, [str(script), "stop", cluster])
            self.run_talon(database=url)
            psql = ["psql", url, "--no-psqlrc", "--tuples-only", "--command"]
            row_bytes = int(output([*psql, "SELECT avg(length(progress))::int FROM games"]))
            columns = "row_number() OVER () AS id, version, origin, seating, progress"
            output([*psql, f"CREATE TABLE plain WITH (fillfactor = 80) AS SELECT {columns} FROM games LIMIT {TABLES}"])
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
                talon=lambda: self.run_talon(*APP, database=url),
                few=lambda: pgbench(16),
                many=lambda: pgbench(TABLES),
            )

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
                    progress, NULL FROM copy CROSS JOIN games ON id = old;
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
