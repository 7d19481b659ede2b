import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { classNames, classOf, hasClass, type Ruleset } from "../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { type FigureName, figureAtHand, figureNamed } from "./figures.ts";
import type { FilledPath } from "./paths.ts";

/** A figure, and which livery it wears if it stands for a class that house rules have added. */
export interface Look {
  name: FigureName;
  livery?: number;
}

/** One for each class that can be added. None is a colour that a built-in hero wears. */
const DYES = ["#9ccc2e", "#ff8fc8", "#f3f0ff", "#ffd83d", "#5a5468", "#a5693a", "#a8ecff", "#9c2440"];
/** A livery has a flag too, so that colour is never the only sign of it. */
const FLAGS = ["M4 2l20 7L4 17z", "M4 2h19l-7 7 7 7H4z", "M4 2h17v15H4z", "M4 2h10a7.5 7.5 0 0 1 0 15H4z"];
const POLE: FilledPath = { fill: "#9a6238", path: "M2 1.5h3.5V58H2z", outlined: true };

export function lookOf(rules: Ruleset, unit: Pick<UnitView, "class"> & Partial<Pick<UnitView, "monster">>): Look {
  if (!unit.class || !hasClass(rules, unit.class)) return { name: figureAtHand(unit.monster ?? "character") };
  const name = classOf(rules, unit.class).looksLike;
  if (name === unit.class) return { name };
  const added = classNames(rules).filter((other) => !isBuiltIn(other));
  // A built-in class that is given another's figure takes a livery from the far end of the list.
  const builtIn = (HERO_CLASSES as readonly string[]).indexOf(unit.class);
  return { name, livery: builtIn < 0 ? added.indexOf(unit.class) : DYES.length - 1 - builtIn };
}

export function pathsOf({ name, livery }: Look): readonly FilledPath[] {
  if (livery === undefined) return figureNamed(name);
  const fill = DYES[livery % DYES.length] as string;
  const flag = { fill, path: FLAGS[livery % FLAGS.length] as string, outlined: true };
  return [POLE, ...figureNamed(name).map((path) => (path.dyed ? { ...path, fill } : path)), flag];
}

function isBuiltIn(heroClass: string): boolean {
  return HERO_CLASSES.some((name) => name === heroClass);
}
