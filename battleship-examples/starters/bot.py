"""A Battleship bot to start from. It plays any rules, at random but for shots next to its hits."""

import random
import re
import sys

sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)  # the referee waits for each line


def ask(question: str) -> str:
    print(question)
    return input().partition(" ")[2]


def choose(legal: list[str], hits: list[tuple[str, int]]) -> str:
    """Your idea goes here. Print to sys.stderr to write in your log."""
    for letter, row in reversed(hits):
        near = [f"{chr(ord(letter) + across)}{row + down}" for across, down in [(1, 0), (-1, 0), (0, 1), (0, -1)]]
        if open_cells := [cell for cell in near if cell in legal]:
            return random.choice(open_cells)
    return random.choice(legal)


me = ""
hits: list[tuple[str, int]] = []
for line in sys.stdin:
    word, _, rest = line.strip().partition(" ")
    if word == "game":
        me, hits = rest, []
    elif word == "place":
        print(ask("?random"))  # or a fleet of your own, such as "A1-D1 F1-H1 ..."
    elif word == "told" and rest.startswith(me):  # such as "1: B6 hit"
        hits += [(letter, int(row)) for letter, row in re.findall(r"\b([^\W\d])(\d+) hit", rest)]
    elif word == "move":
        print(choose(ask("?legal").split("\t"), hits))
