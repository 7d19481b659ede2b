import { type Monster, type MonsterKind, plainLinesOf } from "./monsters.ts";
import { type Tables, withSummaries } from "./summaries.ts";
import { ENGLISH } from "./words.ts";

type Rules = Tables & { monsters: Readonly<Record<MonsterKind, Monster>> | null };

/** `rules` are house rules laid over `own`. What their author wrote stays, and every other text follows the changes. */
export function withHouseTexts<R extends Rules>(rules: R, own: Rules): R {
  const entries = [own.abilities, own.skills, own.relics, own.dungeon?.relics].flatMap((table) =>
    Object.values(table ?? {}),
  );
  const builtIn = new Set([...entries.map(({ summary }) => summary), ...ONCE_PRINTED]);
  const summarised = withSummaries(rules, (summary) => !builtIn.has(summary));
  if (!rules.monsters || !own.monsters) return summarised;
  const monsters = { ...rules.monsters };
  for (const kind of Object.keys(monsters) as MonsterKind[])
    monsters[kind] = retold(monsters[kind], own.monsters[kind]);
  return { ...summarised, monsters };
}

/** A built-in line tells of a monster's name, weapon and ways. Once those differ, a line that claims nothing is said. */
function retold(monster: Monster, own: Monster): Monster {
  const traitsOf = ({ title, tactic, weapon, regrowth, mends, rage }: Monster): string =>
    [title, tactic, weapon.name, Boolean(regrowth), Boolean(mends?.share), rage?.tactic, rage?.summons].join();
  if (traitsOf(monster) === traitsOf(own)) return monster;
  const { entrance, rage } = monster;
  const plain = plainLinesOf(monster.title, ENGLISH);
  return {
    ...monster,
    entrance: entrance === own.entrance ? plain.entrance : entrance,
    ...(rage && rage.cry === own.rage?.cry && { rage: { ...rage, cry: plain.cry } }),
  };
}

/** `tilefray rules` used to print these, so they stand in hosts' files, beside numbers that have since been changed. */
const ONCE_PRINTED = [
  "A heavy blow that finishes off the badly wounded.",
  "Stuns the victim for a moment.",
  "The hardest plain hit in the game.",
  "Burns on after the victim flees.",
  "Every third one is critical in the Woods.",
  "Poisons and holds, twice as long in the Woods.",
  "Takes a share of the victim's health.",
  "Throws back part of the enemy's own attack.",
  "Runs down a line and throws enemies back. One thrown against rock is held.",
  "Falls from afar, and leaves the ground Volcanic.",
  "Catches the first enemy in a line, and pulls it onto your tile.",
  "Strikes a cross of tiles, and changes places with the enemy nearest its centre.",
  "Your Charge hits everything in its path in full, stuns it, and breaks off a marked blast.",
  "Your Charge is ready sooner, and leaves a furrow of Land to fight on.",
  "Your Meteor lingers, and Volcanic ground burns the monsters that stand on it.",
  "Your Meteor always hits a square of nine tiles, reaches across the room, and is ready sooner.",
  "Your Hook holds: its victim is stunned, and breaks off a marked blast.",
  "Your Hook reaches across the room, is ready sooner, and drags in every enemy in its line.",
  "Your Swap hits a square of nine tiles, is ready sooner, and draws all that it hits onto your tile.",
  "Whenever your Swap hits, it heals every hero in the room a little.",
  "Home ground follows you: wherever you stand, you fight as if on it.",
  "You regain a little of all the damage that you deal.",
  "A monster that strikes you takes more than it gave, however far off it stands.",
  "Each strike of your weapon brings your skill a second nearer.",
  "Below half your HP you deal half as much again. Think before you drink.",
  "Any weapon of yours reaches 3 steps further, and hits more than twice as hard.",
  "A potion that you drink also heals every friend in the room.",
  "Monsters go for you first, and a third of each of their strikes heals at once.",
  "Draws the life out of the victim.",
];
