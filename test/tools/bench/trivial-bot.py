"""The least that a real bot does: it reads each turn as JSON, and gives an order."""
import json
import sys

for line in sys.stdin:
    shrine = json.loads(line)["view"]["shrines"][0]
    print(json.dumps([{"type": "goto", "row": shrine["row"], "col": shrine["col"]}]), flush=True)
