import type { HeroClass } from "../../../shared/content/heroes.ts";
import { listed } from "../../../shared/content/words.ts";
import { helpLines, readCommand, type Verb } from "../../../shared/formats/verbs.ts";
import { counted, exitsLine, GAME_OVER } from "../../../shared/modes/dungeon/wording.ts";
import { DIRECTION_WORDS, DIRECTIONS } from "../../../shared/rules/grid.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import type { RoomView } from "../../../shared/rules/view.ts";
import type { Reply } from "../conversation.ts";
import type { Adventure } from "./adventure.ts";
import { attack, look, rest, search, take, walk } from "./deeds.ts";

type Run = (adventure: Adventure, ...args: string[]) => string[];

const WALKS = DIRECTIONS.map(
  (side): Verb<Run> => ({
    words: [side, DIRECTION_WORDS[side]],
    summary: `Walk through the ${DIRECTION_WORDS[side]} exit`,
    run: (adventure) => walk(adventure, side),
  }),
);

const VERBS: readonly Verb<Run>[] = [
  ...WALKS,
  { words: ["go", "walk"], takes: ["direction"], summary: "The same, in more words", run: go },
  { words: ["look", "l"], summary: "See the room again, and any traps close by", run: look },
  { words: ["search"], summary: "Go over the whole room, for traps and for what darkness hides", run: search },
  {
    words: ["attack", "a", "fight", "hit", "kill"],
    takes: ["[monster]"],
    summary: "Fight until it falls or you are badly hurt",
    run: attack,
  },
  {
    words: ["take", "t", "get", "pick"],
    takes: ["[thing]"],
    summary: "Pick up one thing, or all that is of use",
    run: take,
  },
  { words: ["rest", "r", "wait"], summary: "Get your health back, if nothing is after you", run: rest },
  { words: ["status", "i", "inventory"], summary: "See how you are and what you carry", run: status },
  { words: ["help", "h", "?"], summary: "Show this", run: help },
  { words: ["quit", "q"], summary: "Give up", run: quit },
];

export function obey(adventure: Adventure, line: string): Reply {
  const reading = readCommand(VERBS, line);
  if (reading.type === "blank") return { lines: [] };
  if (reading.type === "mistake") return { lines: [`Sorry, ${adventure.hero.name}: ${reading.cause}.`] };
  const lines = reading.run(adventure, ...reading.args);
  if (!adventure.view.match.over) return { lines, last: reading.run === quit };
  return { lines: [...lines.filter((told) => told !== GAME_OVER), score(adventure), GAME_OVER], last: true };
}

function go(adventure: Adventure, where = ""): string[] {
  const reading = readCommand(WALKS, where);
  if (reading.type === "command") return reading.run(adventure);
  return [`Go where? ${exitsLine(adventure.view, adventure.room as RoomView)}`];
}

function status({ hero, view }: Adventure): string[] {
  const { title } = classOf(view.match.rules, hero.class as HeroClass);
  const carried = [
    `${counted(hero.weapon)} (${hero.weaponDamage} damage)`,
    ...(hero.potions > 0 ? [counted("potion", hero.potions)] : []),
    ...(hero.torch ? ["a torch"] : []),
  ];
  return [
    `${hero.name}, you are a level ${hero.level} ${title} with ${hero.hp} of ${hero.maxHp} HP, ${hero.xp} XP and ${hero.points} points.`,
    `You carry ${listed(carried)}.`,
  ];
}

function help(): string[] {
  return [
    "You can type:",
    ...helpLines(VERBS),
    "Time passes only while you act. You drink a potion when you need one.",
  ];
}

function quit(adventure: Adventure): string[] {
  return [score(adventure), `Farewell, ${adventure.hero.name}.`];
}

function score({ hero, view }: Adventure): string {
  const slain = hero.kills === 0 ? "no monsters" : counted("monster", hero.kills);
  return `You found ${counted("room", view.rooms.length)}, slew ${slain} and scored ${hero.points} points.`;
}
