"""Bots that note and look ahead, for the tests. The first argument names a habit. Any second is a file for all that it reads."""
import json
import os
import sys

HABIT, HEARD = (sys.argv[1:] + [os.devnull])[:2]
heard = open(HEARD, "wb", buffering=0)


def read():
    line = sys.stdin.buffer.readline()
    if not line:
        sys.exit()
    heard.write(line)
    return json.loads(line)


def ask(*questions):
    print("\n".join(json.dumps({"type": "lookAhead", **question}) for question in questions), flush=True)
    return [read() for _ in questions]


def hero(message, you):
    return next(unit for unit in message["view"]["units"] if unit["id"] == you)


while True:
    turn = read()
    tick, you = turn["view"]["tick"], turn["you"]
    me = hero(turn, you)
    answer = [{"type": "note", "text": f"{HABIT} at {tick} ✓"}, {"type": "mark", "row": me["row"], "col": me["col"]}]
    if HABIT == "scout":
        # It takes the step that its look-ahead says will lead nearest to the map's corner.
        moves = [{"type": "move", "dir": way} for way in "NESW"]
        ends = [hero(then, you) for then in ask(*({"ticks": 4, "orders": [move]} for move in moves))]
        answer.append({**moves[min(range(4), key=lambda i: ends[i]["row"] + ends[i]["col"])], "seq": tick + 1})
        ask({"ticks": 0})
    while HABIT == "greedy" and tick == 2:
        ask({"ticks": 50, "others": "expert"})
    if HABIT == "loud":
        os.write(2, f"first {tick}\n{'.' * 300_000}\nlast {tick}\n".encode())
    else:
        os.write(2, f"{HABIT} thinks of {tick}\n".encode())
    if HABIT == "doomed" and tick == 3:
        raise ValueError("no such tile")
    os.write(1, (json.dumps(answer) + "\n").encode())
