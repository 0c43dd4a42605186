"""The figures as the table and the chart of docs/performance.md."""

import os
import re
from html import escape
from pathlib import Path
from typing import Any


def cpu_per_move(figures: dict[str, Any]) -> list[tuple[str, float]]:
    """In microseconds, the cheapest first."""
    moves, postgres = figures["moves"], figures["postgres"]
    runs = {
        "Talon, each move synced to SQLite": moves["talon"],
        "Talon, each move in PostgreSQL": postgres["talon"],
        "Colyseus, nothing stored": moves["colyseus"],
        "Colyseus, each move in PostgreSQL": postgres["colyseus"],
        "boardgame.io, nothing stored": moves["boardgame"],
    }
    return sorted(((name, run["cpu_us"]) for name, run in runs.items()), key=lambda bar: bar[1])


def rows(figures: dict[str, Any]) -> list[tuple[str, str, str, str]]:
    moves, postgres, latency, memory = (figures[name] for name in ("moves", "postgres", "latency", "memory"))

    def compare(measure: str, ours: float, name: str, theirs: float, form: str) -> tuple[str, str, str, str]:
        return measure, form.format(ours), f"{name}: {form.format(theirs)}", f"{ours / theirs:.2f}×"

    def thrift(measure: str, run: dict[str, float], name: str, other: dict[str, float]) -> tuple[str, str, str, str]:
        return compare(measure, 1e6 / run["cpu_us"], name, 1e6 / other["cpu_us"], "{:,.0f}")

    talon, instances = moves["talon"], figures["instances"]
    stored, long = figures["stored_games"], figures["long_games"]
    plain, size = moves["uncompressed"], "stream_bytes_per_move"
    return [
        thrift("Moves per CPU second, on PostgreSQL", postgres["talon"], "Colyseus on it", postgres["colyseus"]),
        thrift("Moves per CPU second, on SQLite", talon, "Colyseus in memory", moves["colyseus"]),
        thrift("The same", talon, "boardgame.io in memory", moves["boardgame"]),
        thrift("The same", talon, "a bare relay", moves["relay"]),
        thrift("The same, with an idempotency key in place of `If-Match`", moves["keyed"], "without", talon),
        thrift("The same, with uncompressed streams", plain, "compressed", talon),
        compare("Bytes on both streams for a move", talon[size], "uncompressed", plain[size], "{:,.0f}"),
        compare(
            "The median move's latency, at 500 a second",
            latency["busy"]["move_p50_ms"],
            "at 50",
            latency["quiet"]["move_p50_ms"],
            "{:.2f} ms",
        ),
        compare(
            "Moves per second, by two instances", instances["two"]["rate"], "one", instances["one"]["rate"], "{:,.0f}"
        ),
        compare(
            "CPU per move, with a million stored games",
            stored["many"]["cpu_us"],
            "10,000",
            stored["few"]["cpu_us"],
            "{:.0f} µs",
        ),
        compare("CPU per move, at move 2,000", long["late"]["cpu_us"], "move 20", long["early"]["cpu_us"], "{:.0f} µs"),
        compare("Peak memory, flat out", talon["peak_mb"], "Colyseus", moves["colyseus"]["peak_mb"], "{:.0f} MB"),
        (
            "Memory when idle; for each of 10,000 streams",
            f"{memory['idle_mb']:.0f} MB; {memory['stream_kb']:.0f} KB",
            "",
            "",
        ),
    ]


def table(figures: dict[str, Any]) -> str:
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    lines = [f"| {' | '.join(row)} |" for row in rows(figures)]
    head = [f"Measured on {os.cpu_count()} cores of an {processor}, under Linux.", ""]
    return "\n".join([*head, "| measure | Talon | reference | ratio |", "|---|---|---|---|", *lines])


def chart(figures: dict[str, Any]) -> str:
    bars = cpu_per_move(figures)
    parts = [
        '<text x="16" y="28" font-weight="bold">CPU for a move, server and database together (less is better)</text>'
    ]
    for place, (label, microseconds) in enumerate(bars):
        y, width = 42 + 28 * place, 330 * microseconds / bars[-1][1]
        colour = "#1f6f50" if label.startswith("Talon") else "#a8a396"
        parts.append(f'<text x="16" y="{y + 16}">{escape(label)}</text>')
        parts.append(f'<rect x="280" y="{y}" width="{width:.0f}" height="22" fill="{colour}"/>')
        parts.append(f'<text x="{288 + width:.0f}" y="{y + 16}">{microseconds:.0f} µs</text>')
    frame = '<svg xmlns="http://www.w3.org/2000/svg" width="690" height="194" font-family="sans-serif" font-size="14">'
    return "\n".join([frame, '<rect width="690" height="194" fill="#fff"/>', *parts, "</svg>\n"])


def write(figures: dict[str, Any], docs: Path) -> None:
    page, (start, end) = docs / "performance.md", ("<!-- figures -->", "<!-- /figures -->")
    text = page.read_text()
    page.write_text(f"{text.split(start)[0]}{start}\n{table(figures)}\n{end}{text.split(end)[1]}")
    (docs / "performance.svg").write_text(chart(figures))
