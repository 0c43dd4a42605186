"""Servers pinned to one core, and load pinned to the other."""

import json
import os
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]


def pinned(core: int, *command: object) -> list[str]:
    return ["taskset", "--cpu-list", str(core), *map(str, command)]


def output(command: Sequence[str]) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def cpu_seconds_of(pid: int) -> float:
    """User and system time, of all threads."""
    return time.clock_gettime((~pid << 3) | 2)  # Linux's id for a process's CPU clock.


@dataclass
class Postgres:
    url: str
    pid: int

    def cpu_seconds(self) -> float:
        """Of its first process and all those that it has started, living or ended."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        ticks_of_the_ended = map(int, Path(f"/proc/{self.pid}/stat").read_text().split()[15:17])
        total = cpu_seconds_of(self.pid) + sum(ticks_of_the_ended) / os.sysconf("SC_CLK_TCK")
        for child in children:
            with suppress(OSError):
                total += cpu_seconds_of(int(child))
        return total


@dataclass
class Server:
    pid: int
    port: int
    database: Postgres | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        """With its database's."""
        return cpu_seconds_of(self.pid) + (self.database.cpu_seconds() if self.database else 0)

    def bytes_written(self) -> int:
        """To disk, as the kernel counts them: whole pages, and the request log too."""
        return int(Path(f"/proc/{self.pid}/io").read_text().split("\nwrite_bytes:")[1].split()[0])

    @contextmanager
    def held_to(self, share: float) -> Iterator[None]:
        """Stops the process whenever it has had more than that share of a core."""
        done = threading.Event()

        def hold() -> None:
            credit, used, then = 0.0, self.cpu_seconds(), time.perf_counter()
            while not done.wait(0.002):
                now, total = time.perf_counter(), self.cpu_seconds()
                credit, used, then = min(credit + share * (now - then) - (total - used), 0.01), total, now
                os.kill(self.pid, signal.SIGCONT if credit > 0 else signal.SIGSTOP)
            os.kill(self.pid, signal.SIGCONT)

        with ThreadPoolExecutor() as thread:
            holding = thread.submit(hold)
            try:
                yield
            finally:
                done.set()
                holding.result()

    def megabytes(self, field: str) -> float:
        """Resident memory: VmRSS is the present figure, and VmHWM its peak."""
        return int(Path(f"/proc/{self.pid}/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6

    def under_load(self, *command: object) -> dict[str, Any]:
        """Runs a load that prints one line as it starts measuring, and its results as another."""
        with subprocess.Popen(pinned(LOAD_CORE, *command), stdout=subprocess.PIPE, text=True) as load:
            assert load.stdout
            json.loads(load.stdout.readline())
            cpu, written = self.cpu_seconds(), self.bytes_written()
            results: dict[str, Any] = json.loads(load.stdout.readline())
            cpu, written = self.cpu_seconds() - cpu, self.bytes_written() - written
        return results | {
            "rate": results["moves"] / results["seconds"],
            "cpu_us": cpu / results["moves"] * 1e6,
            "written": written / results["moves"],
            "peak_mb": self.megabytes("VmHWM"),
        }


@contextmanager
def serving(log: Path, *command: object) -> Iterator[Server]:
    """PORT in an argument stands for a free port."""
    port = free_port()
    arguments = [argument.replace("PORT", str(port)) for argument in pinned(SERVER_CORE, *command)]
    environment = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    with log.open("w") as file, subprocess.Popen(arguments, stdout=file, stderr=file, env=environment) as process:
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield Server(process.pid, port)
        finally:
            process.kill()
