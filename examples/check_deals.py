#!/usr/bin/env python3
"""Reproduces the deals of a game's record from docs/fair-deals.md alone.

Usage: check_deals.py RECORD.json
"""

import hashlib
import itertools
import json
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SPANISH = ["coins", "cups", "swords", "batons"]
FRENCH = ["spades", "hearts", "diamonds", "clubs"]
PACKS = {
    "snapszer": (["hearts", "bells", "leaves", "acorns"], "ace 10 king ober unter"),
    "spanish-40": (SPANISH, "1 2 3 4 5 6 7 sota caballo rey"),
    "spanish-48": (SPANISH, "1 2 3 4 5 6 7 8 9 sota caballo rey"),
    "french-40": (FRENCH, "ace 2 3 4 5 6 7 jack queen king"),
    "french-52": (FRENCH, "ace 2 3 4 5 6 7 8 9 10 jack queen king"),
}


def sha256(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(parts)).digest()


def words(key: bytes, purpose: bytes, number: int) -> Iterator[int]:
    for block in itertools.count():
        digest = sha256(key, purpose, struct.pack(">II", number, block))
        yield from struct.unpack(">8I", digest)


def below(stream: Iterator[int], bound: int) -> int:
    return next(word % bound for word in stream if word < 2**32 - 2**32 % bound)


def deck(key: bytes, number: int, options: dict[str, Any]) -> list[str]:
    suits, ranks = PACKS[options.get("pack", "snapszer")]
    pack = [f"{rank}-{suit}" for suit in suits for rank in ranks.split()]
    cards: list[str] = (pack + ["joker"] * options.get("jokers", 0)) * options.get("packs", 1)
    stream = words(key, b"D", number)
    for last in range(len(cards) - 1, 0, -1):
        other = below(stream, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def main(file: str) -> None:
    record = json.loads(Path(file).read_bytes())
    seed = bytes.fromhex(record["seed"])
    if sha256(seed).hex() != record["commitment"]:
        sys.exit("The seed does not match the commitment.")
    entropy = [seat["entropy"].encode() for seat in record["seats"]]
    key = sha256(b"talon-deal-v1", seed, *(struct.pack(">I", len(text)) + text for text in entropy))
    if record["first_dealer"] is None:
        print(f"The lot makes seat {below(words(key, b'L', 0), len(entropy))} the first dealer.")
    for number, dealt in enumerate(record["deals"], start=1):
        cards = deck(key, number, record["options"])
        if number <= len(record["decks"]):
            print(f"Deal {number} has {len(record['decks'][number - 1])} stacked cards.")
            for place, card in enumerate(record["decks"][number - 1]):
                other = cards.index(card, place)
                cards[place], cards[other] = cards[other], cards[place]
        if dealt == cards:
            print(f"Deal {number} is right: {' '.join(dealt)}")
        else:
            sys.exit(f"Deal {number} does not follow from the seed.")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
