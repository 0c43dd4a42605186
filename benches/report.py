"""The figures as the table and the chart of docs/performance.md."""

import os
import re
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any


@dataclass
class Row:
    measure: str
    talon: str
    reference: str
    result: str = ""


def times(ratio: float) -> str:
    return f"{ratio:.2f}×"


def rows(figures: dict[str, Any]) -> list[Row]:
    talon, unguarded, peer = (figures["moves"]["flat_out"][name] for name in ("talon", "unguarded", "peer"))
    one, two = (figures["instances"][name]["rate"] for name in ("one", "two"))
    paced, sync = figures["moves"]["paced"], figures["moves"]["sync_ms"]
    delay, peer_delay = paced["talon"]["event_p99_ms"], paced["peer"]["event_p99_ms"]
    views, memory, engines = figures["views"], figures["memory"], figures["engines"]
    on_postgres = figures["postgres"]["talon"]["rate"]
    pgbench = max(figures["postgres"][name]["rate"] for name in ("few", "many"))

    def cost(measure: str, value: float, name: str, reference: float) -> Row:
        return Row(measure, f"{value:.1f} µs", f"{name}: {reference:.1f} µs", times(value / reference))

    def thrift(measure: str, run: dict[str, float], other: dict[str, float]) -> Row:
        ours, theirs = 1e6 / run["cpu_us"], 1e6 / other["cpu_us"]
        return Row(measure, f"{ours:,.0f}", f"peer: {theirs:,.0f}", times(ours / theirs))

    def against(measure: str, run: dict[str, float], key: str, form: str) -> Row:
        return Row(measure, form.format(run[key]), "peer: " + form.format(peer[key]))

    def growth(measure: str, small: str, large: str, when: str, name: str) -> list[Row]:
        before, after = figures[measure][small], figures[measure][large]
        return [
            cost(f"CPU per {what} {when}", after[key], name, before[key])
            for what, key in [("move", "cpu_us"), ("view", "view_us")]
        ]

    solve, shuffle = engines["solve_ns"], engines["shuffle_ns"]
    return [
        thrift("Moves per second of server CPU", talon, peer),
        thrift("The same, with no `If-Match`", unguarded, peer),
        thrift("The same, at half the peer's peak", paced["talon"], paced["peer"]),
        thrift("The same for a bare relay in Talon's place, flat out", figures["moves"]["flat_out"]["relay"], peer),
        thrift("The bare relay, at half the peer's peak", paced["relay"], paced["peer"]),
        Row(
            "Written to disk for each move, flat out",
            f"{talon['written'] / 1000:.1f} KB",
            f"with no `If-Match`: {unguarded['written'] / 1000:.1f} KB",
        ),
        Row("The same, at half the peer's peak", f"{paced['talon']['written'] / 1000:.1f} KB", ""),
        against("Moves per second, flat out", talon, "rate", "{:,.0f}"),
        against("Move to its answer, flat out, p50", talon, "move_p50_ms", "{:.1f} ms"),
        against("Move to its answer, flat out, p99", talon, "move_p99_ms", "{:.1f} ms"),
        against("Peak memory, flat out", talon, "peak_mb", "{:.0f} MB"),
        Row(
            "Move to the opponent's event at half the peer's peak, p50",
            f"{paced['talon']['event_p50_ms']:.2f} ms",
            f"peer: {paced['peer']['event_p50_ms']:.2f} ms",
        ),
        Row(
            "The same, p99",
            f"{delay:.2f} ms",
            f"peer: {peer_delay:.2f} ms; one sync: {sync:.2f} ms",
            times(delay / (peer_delay + sync)),
        ),
        cost("CPU per view", views["talon"]["cpu_us"], "floor", views["floor"]["cpu_us"]),
        Row(
            "Moves per second on PostgreSQL",
            f"{on_postgres:,.0f}",
            f"pgbench: {pgbench:,.0f}",
            times(on_postgres / pgbench),
        ),
        Row(
            "The same, by two instances with a fixed share of CPU each",
            f"{two:,.0f}",
            f"one: {one:,.0f}",
            times(two / one),
        ),
        Row("Memory, idle", f"{memory['idle_mb']:.1f} MB", ""),
        Row("Memory for each of 10,000 streams", f"{memory['stream_kb']:.1f} KB", ""),
        *growth("stored_games", "few", "many", "with 1,000,000 stored games", "10,000 games"),
        *growth("long_games", "early", "late", "at move 2,000", "move 20"),
        Row(
            "Cheapest arrangement, `french-52`",
            f"{solve:.0f} ns",
            f"OpenSpiel: {engines['open_spiel_ns']:,.0f} ns",
            times(engines["open_spiel_ns"] / solve),
        ),
        Row("The same, with two packs and six wilds", f"{engines['solve_wild_ns']:.0f} ns", ""),
        *(
            Row(
                f"A Snapszer deal, {how}",
                f"{engines[key]:,.0f} ns",
                f"its shuffle: {shuffle:.0f} ns",
                times(engines[key] / shuffle),
            )
            for how, key in [("any legal moves", "deal_ns"), ("never closed or declared", "long_deal_ns")]
        ),
    ]


def table(figures: dict[str, Any]) -> str:
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    lines = [f"| {it.measure} | {it.talon} | {it.reference} | {it.result} |" for it in rows(figures)]
    head = [f"Measured on {os.cpu_count()} cores of an {processor}, under Linux.", ""]
    return "\n".join([*head, "| measure | Talon | reference | ratio |", "|---|---|---|---|", *lines])


def chart(figures: dict[str, Any]) -> str:
    moves, views = figures["moves"], figures["views"]
    names = {"talon": "Talon, synced to disk", "peer": "boardgame.io, in memory"}
    panels = [
        (
            "Moves per second of server CPU (more is better)",
            "{:,.0f}",
            [(label, 1e6 / moves["flat_out"][it]["cpu_us"]) for it, label in names.items()],
        ),
        (
            "Move to the opponent's event, p99 (less is better)",
            "{:.1f} ms",
            [(label, moves["paced"][it]["event_p99_ms"]) for it, label in names.items()],
        ),
        (
            "CPU per view (less is better)",
            "{:.1f} µs",
            [("Talon", views["talon"]["cpu_us"]), ("actix-web, a constant body", views["floor"]["cpu_us"])],
        ),
    ]
    parts = []
    for number, (title, form, bars) in enumerate(panels):
        top, longest = 28 + 100 * number, max(value for _, value in bars)
        parts.append(f'<text x="16" y="{top}" font-weight="bold">{escape(title)}</text>')
        for place, (label, value) in enumerate(bars):
            y, width = top + 12 + 28 * place, 380 * value / longest
            parts.append(f'<text x="16" y="{y + 16}">{label}</text>')
            parts.append(
                f'<rect x="220" y="{y}" width="{width:.0f}" height="22" fill="{["#1f6f50", "#a8a396"][place]}"/>'
            )
            parts.append(f'<text x="{228 + width:.0f}" y="{y + 16}">{form.format(value)}</text>')
    frame = '<svg xmlns="http://www.w3.org/2000/svg" width="690" height="312" font-family="sans-serif" font-size="14">'
    return "\n".join([frame, '<rect width="690" height="312" fill="#fff"/>', *parts, "</svg>\n"])


def write(figures: dict[str, Any], docs: Path) -> None:
    page, (start, end) = docs / "performance.md", ("<!-- figures -->", "<!-- /figures -->")
    text = page.read_text()
    page.write_text(f"{text.split(start)[0]}{start}\n{table(figures)}\n{end}{text.split(end)[1]}")
    (docs / "performance.svg").write_text(chart(figures))
