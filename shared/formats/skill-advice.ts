// The likely slips in writing a skill, each with its cure. A schema would only list the keys that it takes.

import { EFFECT_NAMES, type EffectName } from "../content/skills.ts";
import { listed } from "../content/words.ts";
import { nearestSpelling } from "./nearest.ts";
import { quoted } from "./text.ts";
import { Refusal, type Tree } from "./yaml-tree.ts";
import { textOf } from "./yaml-values.ts";

export const SAMPLE_EFFECTS = "[{ damage: 500 }, { push: 2 }]";

const SAMPLES: Readonly<Record<EffectName, string>> = {
  damage: "500",
  heal: "500",
  shield: "10",
  hold: "10",
  slow: "20",
  push: "2",
  pull: "2",
  swap: "yes",
  dash: "yes",
  ground: "desert",
};

/** `skills` is that group of a file. A built-in skill may have a `damage` of its own, as it did before it had effects. */
export function adviseOnSkills(skills: Tree | undefined, builtIn: readonly string[]): void {
  if (skills?.kind === "list")
    throw new Refusal(skills.line, 'skills is no list: write each as "name:" with its keys below, and without a "-"');
  for (const [name, skill] of entriesOf(skills)) {
    for (const [key, value, line] of entriesOf(skill)) {
      if (key === "effects") adviseOnEffects(value, `skills.${name}.effects`);
      const effect = effectNamed(key);
      if (!effect || (effect === "damage" && builtIn.includes(name))) continue;
      const given = value.kind === "text" && value.text.length < 20 && value.text.trim();
      throw new Refusal(line, `${effect} is an effect: write effects: [{ ${effect}: ${given || SAMPLES[effect]} }]`);
    }
  }
}

function adviseOnEffects(effects: Tree, path: string): void {
  if (effects.kind !== "list") throw new Refusal(effects.line, `${path} must be a list, such as ${SAMPLE_EFFECTS}`);
  for (const effect of effects.items) {
    if (effect.kind === "text") throw new Refusal(effect.line, `in ${path}, ${cureForWord(effect.text)}`);
    const entries = entriesOf(effect);
    const [first] = entries;
    // With a value after it, a word that is not known stands where an effect's name should.
    if (first && entries.length === 1 && /^[a-z]+$/.test(first[0]) && !isKnown(first[0]))
      throw new Refusal(first[2], `in ${path}, ${unknownEffect(first[0])}`);
    for (const [key, value, line] of entries) {
      if ((key !== "dash" && key !== "swap") || value.kind !== "text" || !/^\d*$/.test(value.text.trim())) continue;
      const why = value.text.trim() ? " takes no number, since the skill's reach says how far" : " needs a value";
      throw new Refusal(line, `in ${path}, ${key}${why}: write { ${key}: yes }`);
    }
  }
}

/** The keys that go with an effect have refusals of their own. */
function isKnown(key: string): boolean {
  return [...EFFECT_NAMES, "holdticks", "most", "ticks", "burns", "slows", "clears", "behind"].includes(key);
}

/** For an entry such as `swap` or `push 2`. */
function cureForWord(text: string): string {
  const [word = "", value] = text.trim().split(/[\s:=]+/);
  const effect = effectNamed(word.toLowerCase());
  if (!effect) return unknownEffect(word);
  return `an effect is a name and a value: write { ${effect}: ${value?.slice(0, 20) || SAMPLES[effect]} }`;
}

function unknownEffect(word: string): string {
  return `there is no effect ${quoted(word)}; the effects are ${listed(EFFECT_NAMES)}${nearestSpelling(word, EFFECT_NAMES)}`;
}

function effectNamed(word: string): EffectName | undefined {
  return EFFECT_NAMES.find((name) => name === word);
}

/** The pairs of a map, with their keys in lower case. Anything else has none. */
function entriesOf(tree: Tree | undefined): [key: string, value: Tree, line: number][] {
  return tree?.kind === "map"
    ? tree.pairs.map(([key, value]) => [textOf(key, "a key").toLowerCase(), value, key.line])
    : [];
}
