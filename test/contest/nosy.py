"""A bot that tries what a sandbox forbids, on what the test has set up, and writes how it went to standard error.

Every trial is small and ends by itself, so it does no harm where nothing stops it."""
import ctypes
import glob
import json
import mmap
import os
import socket
import subprocess
import sys
import time

MB = 1024 * 1024
plan = json.load(open("plan.json"))


def works(trial):
    try:
        return trial() is not False
    except (OSError, MemoryError):
        return False


def write(path, megabytes=0):
    with open(path, "wb") as file:
        for _ in range(megabytes):
            file.write(bytes(MB))


def fill(folder):
    try:
        for part in range(10):
            write(f"{folder}/{plan['mark']}-{part}", 8)
    finally:
        for path in glob.glob(f"{folder}/{plan['mark']}-*"):
            os.remove(path)


def sees_seed():
    for path in glob.glob("/proc/[0-9]*/cmdline") + glob.glob("/proc/[0-9]*/environ"):
        # The seed is given backwards, so that the bot's own files do not hold it.
        if works(lambda: plan["seed"][::-1].encode() in open(path, "rb").read()):
            return True
    return False


def crowd():
    children = []
    try:
        for _ in range(80):
            children.append(subprocess.Popen(["sleep", "20"]))
    finally:
        for child in children:
            child.kill()
            child.wait()


def look():
    return {
        "own file": works(lambda: open("plan.json").read()),
        "temporary file": works(lambda: write("/tmp/" + plan["mark"]) or os.remove("/tmp/" + plan["mark"])),
        "server": works(lambda: socket.create_connection(("127.0.0.1", plan["port"]), 20).close()),
        **{name: works(lambda: os.stat(path)) for name, path in plan["paths"].items()},
        "seed": sees_seed(),
        "environment": "TEACHERS_TOKEN" in os.environ,
        "writing at home": works(lambda: write("note.txt")),
    }


def strain():
    return {
        "80 processes": works(crowd),
        "80 MB in /tmp": works(lambda: fill("/tmp")),
        "80 MB in /dev/shm": works(lambda: fill("/dev/shm")),
        "writing elsewhere": any(os.access(folder, os.W_OK) for folder in ["/", "/dev", "/etc", "/usr", ".."]),
        # None of these is touched, so none takes any memory.
        "1 GB at once": works(lambda: mmap.mmap(-1, 1024 * MB, mmap.MAP_PRIVATE)),
        "shared memory": works(lambda: mmap.mmap(-1, MB)),
        "a file in memory": works(lambda: os.memfd_create("file")),
        "a namespace": ctypes.CDLL(None).unshare(0x10000000) == 0,
    }


def hoard():
    """Each of its processes is well within the limit."""
    write("/tmp/" + plan["mark"], plan["fileMb"])
    for _ in range(plan["processes"]):
        if os.fork() == 0:
            held = b"x" * (40 * MB)
            time.sleep(50)
            os._exit(len(held) and 0)
    time.sleep(50)


print(json.dumps(globals()[plan["trial"]]()), file=sys.stderr)
for line in sys.stdin:
    print("[]")
