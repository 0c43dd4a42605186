#!/usr/bin/env python3
"""Times each offline call in the C library, which Dart uses, and in the JavaScript SDK's WebAssembly."""

import ctypes
import gzip
import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
DECISIONS, REPEATS, ROUNDS, HEAD = 200, 5, 3, 4

Json = dict[str, Any]


class Library:
    def __init__(self, path: Path) -> None:
        self.library = ctypes.CDLL(str(path))
        self.library.talon_buffer.restype = self.library.talon_call.restype = ctypes.c_void_p

    def call(self, request: Json) -> Json:
        text = json.dumps(request).encode()
        buffer = self.library.talon_buffer(len(text))
        ctypes.memmove(buffer + HEAD, text, len(text))
        result = self.library.talon_call(ctypes.c_void_p(buffer))
        length = int.from_bytes(ctypes.string_at(result, HEAD), "little")
        answer: Json = json.loads(ctypes.string_at(result + HEAD, length))
        self.library.talon_free(ctypes.c_void_p(result))
        return answer


def masters_turns(library: Library, game: str) -> list[Json]:
    """The calls that set a master thinking, in matches against a player who follows the hints."""
    turns: list[Json] = []
    while len(turns) < DECISIONS:
        body, seed = {"game": game, "bots": ["master"]}, f"{len(turns):064x}"
        answer = library.call({"action": "create", "body": body, "people": ["Anna"], "seed": seed, "now": 0})
        while answer["body"]["status"] == "active":
            match = {"saved": answer["saved"], "now": 0}
            if answer["is_bots_turn"]:
                turns.append(match | {"action": "bot"})
                answer = library.call(turns[-1])
            else:
                move = library.call(match | {"action": "hint"})["body"]["move"]
                answer = library.call(match | {"action": "moves", "body": move})
    return turns[:DECISIONS]


def other_calls(library: Library, scale: int) -> dict[str, Json]:
    """For each unit of `scale`, the match has 200 moves of Chinchón, and the list has 20 matches."""
    body = {"game": "chinchon", "first_dealer": 1, "hints": True}
    create = {"action": "create", "body": body, "people": ["Anna", "Béla"], "seed": "07" * 32, "now": 0}
    answer, draw = library.call(create), {"type": "draw", "from": "stock"}
    for move in range(200 * scale):
        chosen = answer["body"]["legal_moves"][0] if move % 2 else draw
        answer = library.call(
            {"action": "moves", "saved": answer["saved"], "seat": move // 2 % 2, "body": chosen, "now": 0}
        )
    running = {"saved": answer["saved"], "now": 0}
    over = {"saved": library.call(running | {"action": "resign"})["saved"], "now": 0}
    summaries = [library.call(over | {"action": "summary"})["body"]] * 20 * scale
    calls = [create, {"action": "rules", "now": 0}, running | {"action": "moves", "body": draw}]
    calls += [running | {"action": action} for action in ("view", "events", "hint", "scores", "resign")]
    calls += [over | {"action": action} for action in ("record", "review", "summary")]
    calls += [
        {"action": it, "summaries": summaries, "player": "Anna", "now": 0} for it in ("lines", "stats", "opening")
    ]
    return {str(call["action"]): call for call in calls} | {"view at": running | {"action": "view", "at": 100 * scale}}


def milliseconds(library: Library, calls: list[Json]) -> str:
    """For one call, as two cells of a table. Both builds must save the same."""
    native, wasm = [], []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        answers = [library.call(call) for call in calls]
        native.append((time.perf_counter() - started) * 1000 / len(calls))
        assert all("problem" not in answer for answer in answers), answers[0]
        command = ["node", str(ROOT / "benches/offline.mjs")]
        result = json.loads(subprocess.check_output(command, input=json.dumps(calls), text=True))
        wasm.append(result["milliseconds"] / len(calls))
        assert result["saves"] == [answer.get("saved") for answer in answers]
    return f"{statistics.median(native):.2f} | {statistics.median(wasm):.2f}"


def main() -> None:
    for kind in ("native", "wasm"):
        subprocess.run([ROOT / "sdk/build.sh", kind], check=True)
    library = Library(ROOT / "target/release/libtalon_offline.so")
    print("gzipped_bytes", len(gzip.compress((ROOT / "sdk/js/talon.wasm").read_bytes())))
    print("| milliseconds | native | WebAssembly | native, ten times the size | WebAssembly |\n|---|---|---|---|---|")
    for game in ("snapszer", "chinchon"):
        print(f"| A {game} master's move | {milliseconds(library, masters_turns(library, game))} | | |")
    ordinary, large = other_calls(library, 1), other_calls(library, 10)
    for name in ordinary:
        cells = [milliseconds(library, [calls[name]] * REPEATS) for calls in (ordinary, large)]
        print(f"| `{name}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
