"""A Tilefray bot. Try it with: tilefray contest --bot "python3 bot.py" --bot easy"""
import json
import sys


def steps(a, b):
    return abs(a["row"] - b["row"]) + abs(a["col"] - b["col"])


def around(place, far):
    span = range(-far, far + 1)
    return [{"row": place["row"] + r, "col": place["col"] + c} for r in span for c in span]


def goals(view, me):
    """The tiles where the points are. Only the table of the match's own objective has rows."""
    if view["match"]["objective"] == "turf":
        ours = {(t["row"], t["col"]) for t in view["turf"] if t["team"] == me["team"]}
        return [t for t in around(me, 4) if (t["row"], t["col"]) not in ours and steps(me, t) > 0]
    if any(b["carrier"] == me["id"] for b in view["banners"]):
        return [{"row": b["homeRow"], "col": b["homeCol"]} for b in view["banners"] if b["id"] == me["team"]]
    # An enemy's banner is worth going to, and so is ours when it is away from home.
    banners = [b for b in view["banners"] if b["id"] != me["team"] or b["carrier"] or b["returnsAt"]]
    places = [s for s in view["shrines"] if s["closesAt"] > view["tick"] + 30] or view["shrines"] or view["rounds"]
    return around(min(places, key=lambda place: steps(me, place)), 1) if places else banners


def decide(view, me):
    others = {u["id"]: u for u in view["units"] if u["team"] != me["team"] and u["room"] == me["room"]}
    # An enemy in a thicket is listed where you last saw it, and may have moved since.
    enemies = [u for u in others.values() if u["hp"] > 0 and not u["hidden"]]
    ground = {(r, c): letter for r, line in enumerate(view["rooms"][0]["tiles"]) for c, letter in enumerate(line)}
    home = view["match"]["rules"]["classes"][me["class"]]["home"][0].upper()
    marked = [tile for cast in view["casts"] if cast["id"] in others for tile in cast["tiles"]]

    def worth(tile):
        score = -steps(me, tile)
        if ground.get((tile["row"], tile["col"])) == home:
            score += 5  # A hero hits harder on its home ground.
        if any(steps(tile, enemy) <= me["reach"] for enemy in enemies):
            score += 3  # A shrine pays those who fight for it.
        if [tile["row"], tile["col"]] in marked:
            score -= 10  # An enemy's skill is about to land here.
        return score

    tiles = [t for t in goals(view, me) if ground.get((t["row"], t["col"]), "#") != "#"]
    goal = max(tiles or enemies or [me], key=worth)
    # These aim at the nearest enemy. They do nothing if none is near enough, or if they are not ready.
    attacks = [{"type": "strike"}, {"type": "skill"}, {"type": "skill", "slot": 2}]
    relics = [{"type": "takeRelic", "relic": name} for name in me["offer"][:1]]
    return [{"type": "goto", "row": goal["row"], "col": goal["col"]}] + attacks + relics


# One line in, one line out. Print anything else with print(..., file=sys.stderr).
for line in sys.stdin:
    turn = json.loads(line)
    me = next(unit for unit in turn["view"]["units"] if unit["id"] == turn["you"])
    print(json.dumps(decide(turn["view"], me)), flush=True)
