import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { aimAt } from "../../shared/rules/aim.ts";
import { hasClearShot } from "../../shared/rules/lines.ts";
import { diceFromSeed, pick, rollBelow } from "../../shared/rules/random.ts";
import { tilesOf } from "../../shared/rules/world.ts";

const REFERENCE = readFileSync(new URL("../../docs/reference/protocol.md", import.meta.url), "utf8");
const SNIPPET = /### Lines and clear shots.*?```python\n(.*?)```/s.exec(REFERENCE)[1];
const DRIVER = `
import json, sys
results = []
for view, start, aim, reach in json.load(sys.stdin):
    at = (tiles_now(view, view["rooms"][0]), tuple(start), tuple(aim))
    results.append([skill_line(*at, reach, "line"), skill_line(*at, reach, "run"), clear_shot(*at)])
print(json.dumps(results))`;

test("the reference's code gives the rules' own lines and clear shots, and its examples hold", () => {
  const dice = diceFromSeed(1);
  const some = (length, make) => Array.from({ length }, make);
  const cases = some(5000, () => {
    const place = () => [rollBelow(dice, 7), rollBelow(dice, 9)];
    const tiles = some(7, () => some(9, () => pick(dice, [..."LLLVVVWWWDDD##+"])).join(""));
    const rocks = some(2, place).map(([row, col]) => ({ room: 0, row, col }));
    return [{ rooms: [{ id: 0, tiles }], rocks }, place(), place(), 1 + rollBelow(dice, 12)];
  });
  const byTheRules = cases.map(([view, start, aim, reach]) => {
    const [from, to] = [start, aim].map(([row, col]) => ({ room: 0, row, col }));
    const tiles = tilesOf(view, from);
    const line = (shape) => aimAt({ from, tiles, shape, reach }, to).tiles.map(({ row, col }) => [row, col]);
    return [line("line"), line("run"), hasClearShot(tiles, from, to)];
  });
  const printed = execFileSync("python3", ["-c", SNIPPET + DRIVER], { input: JSON.stringify(cases) });
  expect(JSON.parse(String(printed))).toEqual(byTheRules);
});
