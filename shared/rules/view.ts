import type { BotLevel } from "../content/bot-levels.ts";
import type { Difficulty } from "../content/difficulties.ts";
import type { AbilityName, HeroClass } from "../content/heroes.ts";
import type { Look } from "../content/looks.ts";
import type { MonsterKind } from "../content/monsters.ts";
import type { RelicName } from "../content/relics.ts";
import type { Direction, Place, Tile, Tiles } from "./grid.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Cast, Item, Mark, ModeName, Patch, Shrine, Team, Unit } from "./world.ts";

/** A name that ends in `At` or `Until` holds the first tick at which the wait is over. */
export interface UnitView extends Place {
  id: number;
  name: string;
  class: HeroClass | null;
  monster: MonsterKind | null;
  team: number;
  bot: boolean;
  botLevel: BotLevel;
  hp: number;
  maxHp: number;
  xp: number;
  level: number;
  battles: number;
  /** Empty for a unit without one. */
  weapon: string;
  weaponDamage: number;
  reach: number;
  effect: AbilityName | null;
  potions: number;
  torch: boolean;
  relics: readonly RelicName[];
  /** The relics of which it may take one. */
  offer: readonly RelicName[];
  strikeAt: number;
  skillAt: number;
  claimUntil: number;
  heldUntil: number;
  shieldedUntil: number;
  respawnAt: number;
  points: number;
  kills: number;
  deaths: number;
  /** The `seq` of the last order to move that the server has applied. */
  seq: number;
}

/** A hero who has left, and keeps its place in the standings. */
export type Leaver = Pick<
  UnitView,
  "id" | "name" | "class" | "team" | "bot" | "points" | "kills" | "deaths" | "level" | "xp"
>;

export interface RoomView {
  id: number;
  tiles: Tiles;
  name: string;
  description: string;
  dark: boolean;
  /** Where each door leads: a room already found, the way out, or somewhere not yet seen. */
  exits: Partial<Record<Direction, number | "exit" | "unknown">>;
  /** Null outside a dungeon. */
  look: Look | null;
  /** The doors that are still locked, each with the name of its key. */
  locks: Partial<Record<Direction, string>>;
  /** The name of a key that has been seen here and still lies here. Empty if there is none. */
  key: string;
  /** Its fire, and the heroes who have had their one rest at it. */
  camp: (Tile & { rested: readonly number[] }) | null;
}

/** A room with nothing of a dungeon's in it. */
export const BARE_ROOM: Pick<RoomView, "look" | "locks" | "key" | "camp"> = {
  look: null,
  locks: {},
  key: "",
  camp: null,
};

export interface MatchView {
  mode: ModeName;
  endsAt: number | null;
  over: boolean;
  /** It never changes in a match, so only a snapshot carries it. */
  rules: Ruleset;
  /** Null outside a dungeon. */
  difficulty: Difficulty | null;
  /** The names of the keys that the party has found. They serve every hero. */
  keys: readonly string[];
}

/** The lists of a view, each in the order of its ids. */
export interface Tables {
  units: UnitView[];
  items: Item[];
  shrines: Shrine[];
  rooms: RoomView[];
  casts: Cast[];
  patches: Patch[];
  /** Empty where each plays alone. */
  teams: Team[];
  marks: Mark[];
  /** Empty outside an arena. */
  leavers: Leaver[];
}

/** All that players and spectators may know of a match. A view is never changed: each tick makes a new one. */
export interface View extends Tables {
  tick: number;
  match: MatchView;
}

export function unitView(unit: Unit): UnitView {
  return {
    id: unit.id,
    name: unit.name,
    class: unit.class,
    monster: unit.monster,
    team: unit.team,
    bot: unit.bot,
    botLevel: unit.botLevel,
    room: unit.room,
    row: unit.row,
    col: unit.col,
    hp: unit.hp,
    maxHp: unit.maxHp,
    xp: unit.xp,
    level: unit.level,
    battles: unit.battles,
    weapon: unit.weapon?.name ?? "",
    weaponDamage: unit.weapon?.damage ?? 0,
    reach: unit.weapon?.reach ?? 0,
    effect: unit.effect?.ability ?? null,
    potions: unit.potions,
    torch: unit.torch,
    relics: unit.relics,
    offer: unit.offer,
    strikeAt: unit.strikeAt,
    skillAt: unit.skillAt,
    claimUntil: unit.claimUntil,
    heldUntil: unit.heldUntil,
    shieldedUntil: unit.shieldedUntil,
    respawnAt: unit.respawnAt,
    points: shownPoints(unit),
    kills: unit.kills,
    deaths: unit.deaths,
    seq: unit.seq,
  };
}

/** Three thirds of a point must make a whole one, whatever floats say. */
export function shownPoints({ points }: Unit): number {
  return Math.floor(points + 1e-6);
}
