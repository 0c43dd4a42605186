"""Servers pinned to one core, and load pinned to the other."""

import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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


@dataclass
class Server:
    pid: int
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        """User and system time, of all threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, field: str) -> float:
        """Resident memory: VmRSS is the present figure, and VmHWM its peak."""
        return int(Path(f"/proc/{self.pid}/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6

    def under_load(self, *command: object) -> dict[str, Any]:
        """Runs a load that prints one line as it starts measuring, and its results as another."""
        with subprocess.Popen(pinned(LOAD_CORE, *command), stdout=subprocess.PIPE, text=True) as load:
            assert load.stdout
            json.loads(load.stdout.readline())
            before = self.cpu_seconds()
            results: dict[str, Any] = json.loads(load.stdout.readline())
            cpu = self.cpu_seconds() - before
        return results | {
            "rate": results["moves"] / results["seconds"],
            "cpu_us": cpu / results["moves"] * 1e6,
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
