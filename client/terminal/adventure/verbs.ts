import { CLASS_SKILLS } from "../../../shared/content/class-skills.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { descriptionFor, surroundings } from "../../../shared/modes/dungeon/wording.ts";
import type { Adventure } from "./adventure.ts";
import { choose, drink, drop, take } from "./belongings.ts";
import { yourSkills } from "./deeds.ts";
import { attack, cast, dodge } from "./fight.ts";
import { map } from "./map.ts";
import type { Command, Grammar } from "./parser.ts";
import { rest, wait } from "./rest.ts";
import { DEFAULT_FILE, loadGame, saveGame } from "./saves.ts";
import { examine, exits, look, search } from "./senses.ts";
import { SMALL_TALK } from "./small-talk.ts";
import { hint, score, status, warnings } from "./status.ts";
import { back, go, leave, unlock } from "./travel.ts";
import { open, use } from "./use.ts";
import { phrases } from "./words.ts";

export interface Verb extends Grammar {
  /** Its line of the help: how it is written, and what it does. */
  help?: readonly [usage: string, summary: string];
  /** Whether it is carried out even with a word that is not known. */
  forgives?: boolean;
  /** Whether "it" can only be a monster. */
  fights?: boolean;
  run(adventure: Adventure, command: Command): string[] | Promise<string[]>;
}

function verb(words: string, run: Verb["run"], more: Partial<Verb> = {}): Verb {
  return { phrases: phrases(words), run, ...more };
}

export const GO = verb(
  "go, walk, run, move, head, travel, proceed, continue, enter, step, sneak, crawl, hurry, rush, dash, march, climb, follow, approach, visit, goto, get in, get to",
  go,
  {
    takesDirection: true,
    help: ["N, S, E, W, go ROOM", "Walk through that exit, or to a room that you know"],
  },
);
export const EXAMINE = verb(
  "examine, x, ex, exam, inspect, study, check, check out, read, describe, view, see, show, show me, observe, watch, what, whats, who, consider",
  examine,
  {
    help: ["examine THING, x", "Take a closer look at anything, yourself included"],
  },
);
export const CHOOSE = verb("choose, select, relic, relics", choose, {
  help: ["choose RELIC", "Take one of the relics on offer, by name or number"],
});
/** The interpreter puts the last command in its place. */
export const AGAIN = verb(
  "again, g, repeat, same, once more, do it again, do that again, one more time",
  () => ["There is nothing to repeat yet."],
  {
    help: ["again, g", "Repeat the last command"],
  },
);
export const QUIT = verb(
  "quit, bye, goodbye, give up, exit game, end game, stop playing, leave game",
  (adventure) => [...score(adventure), `Farewell, ${adventure.hero.name}.`],
  {
    alone: ["q"],
    help: ["quit", "Give up"],
  },
);

const CLASSES_SKILLS = Object.values(CLASS_SKILLS).flatMap(({ skill, secondSkill }) => [skill, secondSkill]);

/** In the order of the help. Where two verbs have the same phrase, the first has it. */
export const VERBS: readonly Verb[] = [
  GO,
  verb(
    "back, b, return, retreat, flee, go back, walk back, run back, head back, step back, turn back, turn around, run away, get away, fall back, backtrack",
    back,
    { help: ["back", "Return the way that you came"] },
  ),
  verb("leave, exit, escape, out, get out", leave),
  verb("unlock, pick lock", unlock),
  verb("open", open),
  verb("look, l, take look, peek, where, where am i, whereami", look, {
    help: ["look, l", "See the room again, and any traps close by"],
  }),
  EXAMINE,
  verb("search, explore, find, look for, investigate, rummage, check for", search, {
    forgives: true,
    help: ["search", "Go over the whole room, for traps and what darkness hides"],
  }),
  verb("map, m, chart", map, { help: ["map, m", "Draw the rooms that you have found"] }),
  verb("exits, directions, doors, where can i go", exits),
  verb(
    "attack, a, fight, hit, kill, k, strike, stab, slash, slay, shoot, smash, punch, kick, swing, battle, murder, destroy, beat, bash, chop, cut, engage, finish, finish off, keep fighting, keep attacking, execute, slam, fireblast, ignite, backstab, drain",
    attack,
    {
      forgives: true,
      fights: true,
      help: ["attack [MONSTER], a", "Fight until one falls, or you must think again"],
    },
  ),
  verb(
    "dodge, evade, sidestep, duck, avoid, roll, dive, step aside, jump aside, move aside, move away, jump away, get clear, get out of the way",
    dodge,
    {
      forgives: true,
      help: ["dodge", "Get off ground that a monster has marked, and fight on"],
    },
  ),
  verb(`cast, c, skill, spell, magic, special, second skill, ${CLASSES_SKILLS.join(", ")}`, cast, {
    forgives: true,
    fights: true,
    help: ["cast [SKILL] [MONSTER], c", "Use one of your two skills alone, from afar"],
  }),
  verb("take, t, get, pick, pick up, take up, grab, collect, gather, loot, fetch, carry, steal, lift, acquire", take, {
    help: ["take [THING], t", "Pick up one thing, or all that is of use"],
  }),
  verb("drop, put down, put, set down, discard, leave behind, throw away, get rid, dump, ditch", drop, {
    help: ["drop THING", "Put down a weapon, a potion or the torch"],
  }),
  verb("drink, quaff, sip, swallow, gulp, heal, consume, drink up", drink, { help: ["drink", "Drink a potion"] }),
  verb("use, apply, wield, equip, wear, put on, hold, draw, ready, light, turn on, activate, insert, turn", use, {
    help: ["use THING", "Do with it what it is for"],
  }),
  CHOOSE,
  verb(
    "rest, r, sleep, nap, camp, sit, sit down, lie down, relax, recover, make camp, go to sleep, go to bed, take rest, take nap, take break",
    rest,
    { forgives: true, help: ["rest, r", "Get some health back, or all of it once at each campfire"] },
  ),
  verb("wait, z, stay, pause, pass", wait, { forgives: true }),
  verb(
    "status, inventory, inv, stats, health, hp, diagnose, level, xp, equipment, bag, backpack, who am i, whoami, how am i, what do i have, what am i carrying, take inventory, open inventory, check health, items, show items",
    status,
    {
      alone: ["i"],
      help: ["status, i", "See how you are and what you carry"],
    },
  ),
  verb("score, points", score),
  AGAIN,
  verb("save", save, { takesFile: true, help: ["save [FILE]", `Save the game, at first to ${DEFAULT_FILE}`] }),
  verb("restore, load, reload", restore, { takesFile: true, help: ["restore [FILE]", "Go back to a saved game"] }),
  verb("hint, hints, clue, stuck, lost, advice, what now, what next, what do i do, what should i do", hint, {
    forgives: true,
    help: ["hint", "Get a suggestion"],
  }),
  verb("help, h, commands, instructions, info, how, how do i play, how to play, verbs, what can i do", help, {
    forgives: true,
    help: ["help", "Show this"],
  }),
  QUIT,
  ...Object.entries(SMALL_TALK).map(([words, answer]) =>
    verb(words, (_adventure, { said }) => [answer.replace("{verb}", said)], { forgives: true }),
  ),
];

function help(adventure: Adventure, { thing }: Command): string[] {
  const asked = VERBS.find((known) => known.phrases.includes(thing.join(" ")))?.help;
  if (asked) return [`${asked[0]}: ${asked[1]}.`];
  const entries = VERBS.flatMap((known) => (known.help ? [known.help] : []));
  const width = Math.max(...entries.map(([usage]) => usage.length));
  return [
    "You can type:",
    ...entries.map(([usage, summary]) => `  ${usage.padEnd(width)}  ${summary}`),
    `Plain English will do, such as "pick up the sword" or "n, then e".`,
    `${yourSkills(adventure)} Time passes only while you act.`,
  ];
}

async function save(adventure: Adventure, command: Command): Promise<string[]> {
  const file = command.file || adventure.file || DEFAULT_FILE;
  await saveGame(file, adventure.game);
  adventure.file = file;
  return [`Saved to ${file}.`];
}

async function restore(adventure: Adventure, command: Command): Promise<string[]> {
  const file = command.file || adventure.file || DEFAULT_FILE;
  const game = await loadGame(file);
  Object.assign(adventure, { game, view: viewOf(game.world), file });
  return resume(adventure);
}

/** Where a restored game stands. It takes no time, so the game goes on exactly as it would have. */
export function resume(adventure: Adventure): string[] {
  const { view, hero, room, file } = adventure;
  return [
    `Restored from ${file}.`,
    ...status(adventure),
    "",
    room.name,
    descriptionFor(room, hero.name),
    ...surroundings(view, hero),
    ...warnings(adventure),
  ];
}
