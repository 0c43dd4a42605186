#!/usr/bin/env python3
"""A Snapszer bot for the arena, which takes a trick whenever it can do so in the suit that was led.

Usage: talon arena snapszer program novice -- python3 examples/bot.py
"""

import json
import sys
from typing import Any

POINTS = {"ace": 11, "10": 10, "king": 4, "ober": 3, "unter": 2}


def worth(move: Any, state: Any) -> float:
    if move["type"] != "play":
        return 100 if move["type"] in ("claim", "exchange", "marriage", "pass") else -100
    rank, suit = move["card"].split("-")
    if state["lead"]:
        led_rank, led_suit = state["lead"].split("-")
        if suit == led_suit and POINTS[rank] > POINTS[led_rank]:
            return POINTS[rank]
    return -POINTS[rank] - (20 if suit == state["trump_suit"] else 0)


for line in sys.stdin:
    turn = json.loads(line)
    print(json.dumps(max(turn["legal_moves"], key=lambda move: worth(move, turn["state"]))), flush=True)
