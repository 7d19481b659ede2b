"""Bots for the tests. The first argument names a habit, and any second is a file for what the test wants to know."""
import json
import os
import signal
import subprocess
import sys
import time

HABIT, NOTES = (sys.argv[1:] + [os.devnull])[:2]


def note(value):
    with open(NOTES, "a") as notes:
        notes.write(json.dumps(value) + "\n")


def hang():
    for ignored in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ignored, signal.SIG_IGN)
    time.sleep(120)


def breed(*sessions):
    children = [subprocess.Popen(["sleep", "120"], start_new_session=own) for own in sessions]
    note([os.getpid()] + [child.pid for child in children])


def forever(stream, text):
    while True:
        stream.write(text)


def crash():
    raise ValueError("\x1b[2Jno such tile")


# What each does in turn 3, in place of answering.
SLIPS = {
    "crash": crash,
    "quit": sys.exit,
    "segfault": lambda: os.kill(os.getpid(), signal.SIGSEGV),
    "hang": hang,
    "rubbish": lambda: print("\x1b[31mhello\x07\u202e"),
    "repr": lambda: print([{"type": "look"}]),
    "object": lambda: print('{"type":"look"}'),
    "twice": lambda: os.write(1, b"[]\n[]\n"),
    "half-line": lambda: (os.write(1, b"[]"), hang()),
    "endless-line": lambda: forever(sys.stdout, "[" * 4096),
    "deaf": lambda: (os.close(0), print("[]"), hang()),
    "off-the-map": lambda: print('[{"type":"goto","row":-1,"col":0}]'),
    "thief": lambda: print('[{"type":"move","dir":"S","unit":1}]'),
    "cheat": lambda: print('[{"type":"setBot","bot":true}]'),
    "bossy": lambda: print(json.dumps([{"type": "look"}] * 21)),
    "orphans": lambda: (breed(False), crash()),
}

if HABIT == "late-riser":
    time.sleep(2.5)
if HABIT in ("parent", "stuck-parent"):
    breed(False, True)
if HABIT == "stuck-parent":
    hang()

for number, line in enumerate(sys.stdin):
    turn = json.loads(line)
    tick = turn["view"]["tick"]
    if number == 3 and HABIT in SLIPS:
        SLIPS[HABIT]()
    elif HABIT == "windows":
        os.write(1, "\ufeff[]\r\n\r\n".encode())
    elif HABIT == "chatty":
        print(f"turn {tick}" + "." * 500_000, file=sys.stderr)
        print("[]")
    elif HABIT == "hopeless":
        print('[{"type":"fly"}]')
    elif HABIT in ("witness", "slow", "short-lived"):
        note(turn if HABIT == "witness" else {"tick": tick, "pid": os.getpid()})
        if HABIT == "short-lived" and number == 2:
            crash()
        time.sleep(0.2 if HABIT == "slow" else 0)
        print(json.dumps([{"type": "move", "dir": "EW"[tick // 8 % 2], "seq": tick + 1}]))
    else:
        # It paces, so that a test can see it stop. Like most first bots, it never flushes.
        print(json.dumps([{"type": "move", "dir": "EW"[tick % 2], "unit": turn["you"]}]))

if HABIT == "parent":
    hang()
print("goodbye", file=sys.stderr)
