#!/usr/bin/env python3
"""Measures a master's decisions in the JavaScript SDK's WebAssembly, against the same ones in the C library."""

import ctypes
import gzip
import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
DECISIONS, ROUNDS, HEAD = 200, 5, 4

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


def compare(library: Library, game: str) -> Json:
    turns, native, wasm = masters_turns(library, game), [], []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        saves = [library.call(turn)["saved"] for turn in turns]
        native.append((time.perf_counter() - started) * 1000 / DECISIONS)
        command = ["node", str(ROOT / "benches/offline.mjs")]
        result = json.loads(subprocess.check_output(command, input=json.dumps(turns), text=True))
        wasm.append(result["milliseconds"] / DECISIONS)
    native_ms, wasm_ms = statistics.median(native), statistics.median(wasm)
    return {
        "native_ms": round(native_ms, 2),
        "wasm_ms": round(wasm_ms, 2),
        "ratio": round(wasm_ms / native_ms, 2),
        "same_moves": sum(one == other for one, other in zip(saves, result["saves"], strict=True)) / DECISIONS,
    }


def main() -> None:
    for kind in ("native", "wasm"):
        subprocess.run([ROOT / "sdk/build.sh", kind], check=True)
    library = Library(ROOT / "target/release/libtalon_offline.so")
    print("gzipped_bytes", len(gzip.compress((ROOT / "sdk/js/talon.wasm").read_bytes())))
    for game in ("snapszer", "chinchon"):
        print(game, json.dumps(compare(library, game)))


if __name__ == "__main__":
    main()
