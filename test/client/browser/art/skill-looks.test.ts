import { expect, test } from "vitest";
import { lookOfCast, skillColour, skillIcon } from "../../../../client/browser/art/skill-looks.ts";
import { arcOf, impactsOf } from "../../../../client/browser/stage/impacts.ts";
import { DANGER, styleOfMark } from "../../../../client/browser/stage/marks.ts";
import { SKILL_NAMES } from "../../../../shared/content/class-skills.ts";
import { skillOf } from "../../../../shared/content/skills.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { arenaWith } from "../support.ts";

const ADDED = {
  gust: skillOf({ shape: "line", effects: [{ damage: 500 }, { push: 2 }, { ground: "desert" }] }),
  leap: skillOf({ shape: "cross", effects: [{ damage: 500 }, { dash: true }] }),
  constructor: skillOf({ shape: "square", effects: [{ heal: 500 }] }),
};

function viewWith(relics = []) {
  const view = viewOf(arenaWith([{ relics }]));
  const { rules } = view.match;
  return { ...view, match: { ...view.match, rules: { ...rules, skills: { ...rules.skills, ...ADDED } } } };
}

const VIEW = viewWith();
const { rules } = VIEW.match;
const lookOf = (skill, view = VIEW) => lookOfCast(view, { id: 1, skill, atHome: false });

test("no two built-in skills share an icon or a colour", () => {
  for (const of of [skillIcon, skillColour])
    expect(new Set(SKILL_NAMES.map((name) => of(rules, name))).size).toBe(SKILL_NAMES.length);
});

test("an added skill takes its icon from its most striking effect, whatever its name", () => {
  const names = ["gust", "leap", "constructor", "toString"];
  expect(names.map((name) => skillIcon(rules, name))).toEqual(["slam", "charge", "heal", "fireblast"]);
});

test.each([
  ["charge", ["dust", "streak"]],
  ["meteor", ["wave", "fire"]],
  ["hook", ["chain"]],
  ["swap", ["sparks", "rings"]],
  ["gust", ["beam", "dust"]],
  ["constructor", ["sparks"]],
])("%s lands as %j", (skill, parts) => {
  expect(impactsOf(lookOf(skill))).toEqual(parts);
});

test("a dash runs along a line, and leaps to an area", () => {
  expect(arcOf(lookOf("charge"), true)).toBe(0);
  expect(arcOf(lookOf("leap"), true)).toBeGreaterThan(0);
});

test("only a mark that can hurt you is drawn as a danger", () => {
  expect(styleOfMark(lookOf("meteor"), "enemy")).toEqual({ style: "danger", colour: DANGER });
  expect(styleOfMark(lookOf("meteor"), "friend").style).toBe("harmless");
  expect(styleOfMark(lookOf("overgrow"), "enemy").style).toBe("harmless");
  expect(styleOfMark(lookOf("constructor"), "nobody").style).toBe("harmless");
  expect(styleOfMark(lookOf("overgrow", viewWith(["brambleSeed"])), "enemy").style).toBe("danger");
});
