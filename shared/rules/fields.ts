// The fields and tables of the rules that every mode shares. A mode or an objective declares its own in its folder.
// A name that ends in `At` or `Until` holds the first tick at which the wait is over.

import { BOT_LEVELS } from "../content/bot-levels.ts";
import type { SkillName } from "../content/class-skills.ts";
import { ABILITY_NAMES } from "../content/heroes.ts";
import { MONSTER_KINDS } from "../content/monsters.ts";
import { RELIC_NAMES } from "../content/relics.ts";
import { EMOTE_NAMES, SIGNAL_NAMES } from "../content/signals.ts";
import { TERRAINS } from "../content/terrain.ts";
import { DIRECTIONS } from "./grid.ts";
import { NO_HANDICAP } from "./handicaps.ts";
import {
  AMOUNT,
  byRules,
  choice,
  computed,
  FLAG,
  int,
  type Kind,
  kindOf,
  list,
  NUMBER,
  nullable,
  often,
  PLACE,
  pair,
  record,
  SMALL,
  type Stored,
  secret,
  sharedList,
  sharedTable,
  shown,
  shownToSide,
  TEXT,
  TILE,
  TILE_LIST,
  TIMER,
  table,
  UNIT_ID,
  viewTable,
} from "./kinds.ts";
import { classNames, type Ruleset } from "./ruleset.ts";
import { shownPoints } from "./view.ts";
import { FIRST_WORLD_ID, ITEM_KINDS, MODE_NAMES, type Unit } from "./world.ts";

export const ABILITY = choice(ABILITY_NAMES);
export const SKILL: Kind<SkillName> = byRules(TEXT, ({ skills }): Kind => choice(Object.keys(skills ?? { none: 0 })));
export const RELIC = choice(RELIC_NAMES);
export const ITEM_KIND = choice(ITEM_KINDS);
export const TEAM = int(4);
export const XP = int(6);
export const CLASS: Kind<string | null> = byRules(
  nullable(TEXT),
  (rules): Kind => choice([null, ...classNames(rules)]),
);
/** One text a row, one letter a tile. */
export const TILES = sharedList(TEXT);
/** A unit with all its fields, kept somewhere other than `units`. */
export const WHOLE_UNIT: Kind<Unit> = kindOf("wholeUnit");
export const EFFECT = record({ ability: ABILITY, caster: UNIT_ID, damage: AMOUNT, pulsesLeft: SMALL, pulseAt: TIMER });

const DIRECTION = choice(DIRECTIONS);
/** The most steps that a built-in bot orders at a time. */
const SHOWN_STEPS = 3;
const walksOf = (steps: number): string[] =>
  steps === 0 ? [""] : walksOf(steps - 1).flatMap((walk) => DIRECTIONS.map((dir) => walk + dir));
const WALK = choice(Array.from({ length: SHOWN_STEPS + 1 }, (_, steps) => walksOf(steps)).flat());
const NEAR_TIMER = kindOf<number>("tick", 2);
const RELICS = sharedList(RELIC);
const RULES: Kind<Ruleset> = kindOf("json");

export const UNIT_FIELDS = {
  id: shown(UNIT_ID),

  // Moving: movement.ts and routes.ts
  row: often(shown(SMALL, 0), 2),
  col: often(shown(SMALL, 0), 2),
  /** The `seq` of the last order to move that the server has applied. */
  seq: often(shownToSide(SMALL, 0), 2),
  room: shown(SMALL, 0),
  /** The direction that is held down. */
  heading: often(shownToSide(choice([null, ...DIRECTIONS]), null)),
  /** Steps already ordered, which come before the heading: one for a tap, more for a walk. */
  route: secret(list(DIRECTION), []),
  /** Where a walk ends that is too long for `route` to hold at once. */
  goal: secret(nullable(record(TILE)), null),
  stepAt: often(shownToSide(NEAR_TIMER, 0)),
  /** Until then each of its steps takes twice as long. */
  slowedUntil: shown(TIMER, 0),
  /** The ticks that what it carries adds to each step. */
  burden: shown(SMALL, 0),

  // Fighting: battle.ts, strike.ts, skills.ts and effects.ts
  hp: often(shown(AMOUNT)),
  battles: shown(SMALL, 0),
  strikeAt: often(shown(TIMER, 0)),
  heldUntil: often(shown(TIMER, 0)),
  skillAt: often(shown(TIMER, 0)),
  secondSkillAt: often(shown(TIMER, 0)),
  battleAt: shown(TIMER, 0),
  immuneUntil: secret(TIMER, 0),
  weapon: secret(nullable(record({ name: TEXT, damage: AMOUNT, reach: SMALL, cooldownTicks: SMALL }))),
  effect: secret(nullable(EFFECT), null),
  /** What each pulse of its latest lasting effect deals, and the tick of the last one. No rule reads these. */
  pulseDamage: shown(int(4), 0),
  lastPulseAt: often(shown(TIMER, 0)),

  // Being hurt: wounds.ts
  /** Who has hurt it since it was last at full HP, and by how much. Kept only where a kill pays for assists. */
  hurtBy: secret(list(pair(UNIT_ID, AMOUNT)), []),
  /** The enemy that last hit it, or 0, and the tick of that blow. */
  woundedBy: secret(UNIT_ID, 0),
  woundedAt: secret(TIMER, 0),
  healAt: shown(TIMER, 0),

  // Falling and growing: deaths.ts and progression.ts
  xp: shown(XP),
  points: secret(NUMBER, 0),
  kills: shown(SMALL, 0),
  deaths: shown(SMALL, 0),
  respawnAt: shown(TIMER, 0),
  shieldedUntil: shown(TIMER, 0),
  level: shown(SMALL, 0),
  maxHp: shown(AMOUNT),
  /** The class to take at the next respawn. */
  nextClass: secret(CLASS, null),

  // Hiding: thickets.ts
  /** Whether a thicket hides it. A side that cannot see it has its row at the place where it was last seen. */
  hidden: shown(FLAG, false),
  revealedUntil: secret(TIMER, 0),
  lastSeenRow: secret(SMALL, -1),
  lastSeenCol: secret(SMALL, -1),
  /** Its points a tick ago. A hero who scores gives itself away. */
  lastPoints: secret(NUMBER, 0),

  // Who it is: units.ts and leaving.ts
  name: shown(TEXT),
  class: shown(CLASS, null),
  monster: shown(choice([null, ...MONSTER_KINDS]), null),
  /** Units of different teams are enemies. */
  team: shown(TEAM),
  bot: shown(FLAG, false),
  /** How well it is played whenever it is a bot. */
  botLevel: shown(choice(BOT_LEVELS), "normal"),
  /** Who plays it, as its entrant said. */
  player: secret(nullable(TEXT), null),
  /** Whether it has taken on the wounds of a hero who left. Then it passes them on in turn, even if it is a bot. */
  isSuccessor: secret(FLAG, false),

  // Relics: relics.ts
  relics: shown(RELICS, []),
  /** The relics of which it may take one. */
  offer: shown(RELICS, []),
  /** When it gets the first of them, unless it has chosen. With 0 there is no such time. */
  offerUntil: shown(TIMER, 0),

  // Handicaps: handicaps.ts
  /** The percentage of the usual HP and points that it gets. */
  handicap: shown(SMALL, NO_HANDICAP),
  /** Its points when the handicap was last applied to them. */
  weighedPoints: secret(NUMBER, 0),
};

type Own = Stored<typeof UNIT_FIELDS>;

/**
 * Where a player is going is their secret, so only the step that their hero is about to take is shown. A built-in bot
 * has no such secret: its orders follow from the view.
 */
function nextStepsOf({ route, bot, monster }: Own): string {
  if (route.length === 0 || monster) return "";
  return bot && route.length > 1 ? `${route[0]}${route[1]}${route[2] ?? ""}` : (route[0] as string);
}

export const UNIT_VIEW = {
  /** One letter a step. Enemies see none while its hero is hidden from them. */
  nextSteps: often(computed(WALK, nextStepsOf), 2),
  effect: often(
    computed(choice([null, ...ABILITY_NAMES]), (unit: Own) => unit.effect?.ability ?? null),
    2,
  ),
  points: often(computed(SMALL, shownPoints), 2),
  /** Empty for a unit without one. */
  weapon: computed(TEXT, (unit: Own) => unit.weapon?.name ?? ""),
  weaponDamage: computed(AMOUNT, (unit: Own) => unit.weapon?.damage ?? 0),
  reach: computed(SMALL, (unit: Own) => unit.weapon?.reach ?? 0),
};

export const WORLD_FIELDS = {
  /** The `RULES_VERSION` whose shape it has. */
  version: secret(SMALL),
  /** The `RULES_VERSION` under which the match began. */
  firstVersion: secret(SMALL),
  mode: shown(choice(MODE_NAMES)),
  /** The last tick of the match, or null when it has no time limit. */
  endsAt: shown(nullable(TIMER)),
  over: shown(FLAG, false),
  /** It never changes in a match, so only a snapshot carries it. */
  rules: shown(RULES),
  /** The state of the dice. */
  random: secret(SMALL),
  diceKey: secret(SMALL, 0),
  tick: secret(TIMER),
  rooms: secret(list(record({ id: SMALL, tiles: TILES }))),
  units: secret(list(WHOLE_UNIT)),
  /** The heroes who have left, as they were then. Unlike the other lists, this is in the order of leaving. */
  departures: secret(
    list(
      record({
        hero: WHOLE_UNIT,
        leftAt: TIMER,
        /** Whether its place on a team or in a party is still to be taken. */
        isVacant: FLAG,
      }),
    ),
    [],
  ),
  /** How many heroes have joined so far, those who left to a rival included. */
  entrants: secret(SMALL, 0),
  /** Whether any hero has had a handicap, even one who has left. */
  hasHandicaps: secret(FLAG, false),
  nextUnitId: secret(SMALL, FIRST_WORLD_ID),
  nextItemId: secret(SMALL, 1),
};

export const TABLES = {
  /** The skills on their way. A cast has its caster's id, and its place is where it was aimed. */
  casts: table({
    ...PLACE,
    skill: SKILL,
    /** The tiles that it will hit. */
    tiles: TILE_LIST,
    /** Whether it was cast from home ground. */
    atHome: FLAG,
    landsAt: TIMER,
  }),
  /** The tiles whose terrain a skill has changed for a while. A patch's id is the key of its place. */
  patches: table({ ...PLACE, terrain: choice(TERRAINS), endsAt: TIMER }),
  /** The tiles that harm a team's enemies for a while. `burns` is the damage in each round, and `by` is who gets the credit. */
  hazards: table({ ...PLACE, team: TEAM, by: UNIT_ID, burns: AMOUNT, slows: FLAG, endsAt: TIMER }),
  /** The rock that skills have raised. A room's `tiles` do not show it, and `tilesOf` does. */
  rocks: sharedTable({ ...PLACE, endsAt: TIMER }),
  /** Where such rock has just fallen. None rises near it. */
  rubble: table({ ...PLACE, endsAt: TIMER }),
  /** Where a skill has grown a thicket or cleared one, and whether the map has one there. */
  changedThickets: table({ ...PLACE, isOnMap: FLAG, endsAt: TIMER }),
  /** Numbered from 1, and empty where each plays alone. A world holds only the points of heroes who have left. */
  teams: table({ points: SMALL }),
  items: table({ ...PLACE, kind: ITEM_KIND, name: TEXT }),
  rooms: viewTable({ tiles: TILES }),
  /** The Woods that hide a hero. A thicket's id is the key of its place. */
  thickets: sharedTable(PLACE),
  /** Where each side last saw each hidden hero. Team 0 is everybody. Only the whole view has rows here. */
  sightings: sharedTable({ unit: UNIT_ID, team: TEAM, ...TILE, inSight: FLAG }),
  /** A signal has its sender's id. A side's view has only that side's, and the spectators' has none. */
  signals: sharedTable({ ...PLACE, team: TEAM, signal: choice(SIGNAL_NAMES), endsAt: TIMER }),
  /** An emote has its hero's id. */
  emotes: sharedTable({ emote: choice(EMOTE_NAMES), endsAt: TIMER }),
};
