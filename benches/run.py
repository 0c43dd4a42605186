#!/usr/bin/env python3
"""Measures Talon beside its references, and writes the figures into docs/performance.md.

Needs Linux, two cores, 5 GB of disk, Node.js 22, curl, wrk and PostgreSQL.
"""

import argparse
import json
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

import report
from measures import ROOT, Measures
from rig import output

MEASURES = ["moves", "postgres", "latency", "instances", "memory", "long_games", "stored_games"]


def build() -> dict[str, str]:
    output(["npm", "ci", "--prefix", str(ROOT / "benches" / "peer"), "--silent", "--no-audit", "--no-fund"])
    targets = [
        "--bin",
        "talon",
        "--example",
        "floor",
        "--manifest-path",
        str(ROOT / "Cargo.toml"),
    ]
    messages = map(
        json.loads, output(["cargo", "build", "--release", "--message-format", "json", *targets]).splitlines()
    )
    return {message["target"]["name"]: message["executable"] for message in messages if message.get("executable")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, help="print these, and leave the docs alone")
    parser.add_argument("--seconds", type=int, default=3, help="the length of each run")
    parser.add_argument("--repeats", type=int, default=3, help="the runs to take the median of")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    programs, figures = build(), {}
    for name in arguments.only or MEASURES:
        # Beside the binary, since the system's temporary folder may be in memory.
        with TemporaryDirectory(dir=Path(programs["talon"]).parent) as folder:
            figures[name] = getattr(Measures(programs, Path(folder), arguments.seconds, arguments.repeats), name)()
        print(name, json.dumps(figures[name]), flush=True)
    if not arguments.only:
        report.write(figures, ROOT / "docs")
        print(report.table(figures))


if __name__ == "__main__":
    main()
