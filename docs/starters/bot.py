"""A Tilefray bot. Try it with: tilefray contest --bot "python3 bot.py" --bot easy"""
import json
import sys

LETTERS = {"land": "L", "volcanic": "V", "woods": "W", "desert": "D"}


def steps(a, b):
    return abs(a["row"] - b["row"]) + abs(a["col"] - b["col"])


def best_tile(view, me, enemies):
    """Points come from the 3 x 3 tiles of a shrine. Without one, go for the nearest enemy."""
    shrines = [s for s in view["shrines"] if s["closesAt"] > view["tick"] + 30] or view["shrines"]
    if not shrines:
        return min(enemies, key=lambda enemy: steps(me, enemy), default=me)
    shrine = min(shrines, key=lambda s: steps(me, s))
    tiles = [{"row": shrine["row"] + r, "col": shrine["col"] + c} for r in (-1, 0, 1) for c in (-1, 0, 1)]
    home = LETTERS[view["match"]["rules"]["classes"][me["class"]]["home"]]
    marked = [tile for cast in view["casts"] if cast["id"] != me["id"] for tile in cast["tiles"]]

    def worth(tile):
        score = -steps(me, tile)
        if view["rooms"][0]["tiles"][tile["row"]][tile["col"]] == home:
            score += 5  # A hero hits harder on its home ground.
        if any(steps(tile, enemy) <= me["reach"] for enemy in enemies):
            score += 3  # A shrine pays those who fight for it.
        if [tile["row"], tile["col"]] in marked:
            score -= 10  # A skill is about to land here.
        return score

    return max(tiles, key=worth)


def decide(view, me):
    others = [u for u in view["units"] if u["team"] != me["team"] and u["room"] == me["room"] and u["hp"] > 0]
    # An enemy in a thicket is listed where you last saw it, and may have moved since.
    enemies = [u for u in others if not u["hidden"]]
    goal = best_tile(view, me, enemies)
    orders = [{"type": "goto", "row": goal["row"], "col": goal["col"]}]
    # Without a target, these two aim at the nearest enemy, and do nothing if none is near enough.
    if view["tick"] + 1 >= me["strikeAt"]:
        orders.append({"type": "strike"})
    if view["tick"] + 1 >= me["skillAt"]:
        orders.append({"type": "skill"})
    return orders


# One line in, one line out. Print anything else with print(..., file=sys.stderr).
for line in sys.stdin:
    turn = json.loads(line)
    me = next(unit for unit in turn["view"]["units"] if unit["id"] == turn["you"])
    print(json.dumps(decide(turn["view"], me) if me["hp"] > 0 else []), flush=True)
