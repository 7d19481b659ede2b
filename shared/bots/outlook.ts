import type { Terrain } from "../content/terrain.ts";
import type { Forecast } from "../rules/forecast.ts";
import type { Place, Tile, Tiles } from "../rules/grid.ts";
import { distance } from "../rules/grid.ts";
import { groundAt } from "../rules/ground.ts";
import { diceFromSeed, roll } from "../rules/random.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { classOf } from "../rules/ruleset.ts";
import type { Settings } from "../rules/settings.ts";
import type { UnitView, View } from "../rules/view.ts";
import type { Cast, Signal } from "../rules/world.ts";
import { findById, type Item, isAlive, tilesOf } from "../rules/world.ts";
import { nearest, type Spread, spreadOf } from "./nearby.ts";
import type { Style } from "./styles.ts";

/** A bot minds only the nearest few enemies, so a crowd costs it no more thought than a duel. */
const ATTENTION = { steps: 5, count: 4 };
/** With no more fighters than this, going through them all is quicker than looking at the tiles around a place. */
const FEW_FIGHTERS = 16;
/** Among more, a search looks no further than this. */
const MOST_STEPS = 6;
/** A mood lasts this many rounds. */
const MOOD_ROUNDS = 5;

/** How a bot tells the outcome of a duel. */
export type Judge = (me: UnitView, foe: UnitView, ground: Terrain | null, rules: Ruleset) => Forecast;

/** What one side knows, sorted once for all its bots. */
export interface Scene {
  /** The spectators' view. */
  view: View;
  /** The rows of its units that this side knows better. */
  ownRows: readonly UnitView[];
  /** This side's own. */
  signals: readonly Signal[];
  settings: Settings;
  /** Those of the spectators' view who can fight in the coming tick. */
  fighters: readonly UnitView[];
  /** The same, each where this side sees it or last saw it. */
  crowds: Spread<UnitView>;
  items: Spread<Item>;
  /** The casts that will hit each place. */
  marks: Spread<Place & { cast: Cast }>;
  judge: Judge;
}

/** What one bot makes of the scene. */
export interface Outlook extends Scene {
  me: UnitView;
  style: Style;
  tiles: Tiles;
  /** The enemies that it sees, the nearest first. */
  foes: readonly UnitView[];
  /** Whether it is in the mood to ignore the odds. */
  daring: boolean;
}

/** The scene of a side that knows no more than the spectators. */
export function sceneOf(view: View, judge: Judge): Scene {
  const { settings } = view.match.rules;
  const fighters = view.units.filter((unit) => canFight(view, unit));
  const marks = view.casts.flatMap((cast) => cast.tiles.map(([row, col]) => ({ room: cast.room, row, col, cast })));
  return {
    view,
    ownRows: [],
    signals: [],
    settings,
    fighters,
    crowds: spreadOf(fighters),
    items: spreadOf(view.items),
    marks: spreadOf(marks),
    judge,
  };
}

function canFight(view: View, unit: UnitView): boolean {
  return isAlive(unit) && isDue(view, unit.shieldedUntil);
}

/** The scene of a side that knows more. It is laid over the common one, since sorting all anew for 200 sides is slow. */
export function withOwnRows(common: Scene, ownRows: readonly UnitView[], signals: readonly Signal[] = []): Scene {
  const own = spreadOf(ownRows.filter((unit) => canFight(common.view, unit)));
  const get = (key: number): readonly UnitView[] | undefined => {
    const others = common.crowds.get(key)?.filter((unit) => !findById(ownRows, unit.id));
    return (
      own
        .get(key)
        ?.concat(others ?? [])
        .sort((a, b) => a.id - b.id) ?? others
    );
  };
  return { ...common, ownRows, signals, crowds: { get } };
}

export function outlookOf(scene: Scene, me: UnitView, style: Style): Outlook {
  const { view, ownRows, signals, settings, fighters, crowds, items, marks, judge } = scene;
  const foes = fightersNear(scene, me, ATTENTION, (other) => other.team !== me.team && !other.hidden);
  const daring = whim(me, Math.floor(view.tick / (MOOD_ROUNDS * settings.roundTicks))) < style.daring;
  const tiles = tilesOf(view, me);
  return { view, ownRows, signals, settings, fighters, crowds, items, marks, judge, me, style, tiles, foes, daring };
}

/** The nearest few fighters that are `wanted`, as this side sees them. It costs the same however large the match. */
export function fightersNear(
  { fighters, ownRows, crowds }: Scene,
  from: Place,
  { steps, count }: { steps: number; count: number },
  wanted: (unit: UnitView) => boolean,
): UnitView[] {
  if (fighters.length > FEW_FIGHTERS)
    return nearest(crowds, from, { steps: Math.min(steps, MOST_STEPS), count }, wanted);
  const found: UnitView[] = [];
  for (const common of fighters) {
    const unit = findById(ownRows, common.id) ?? common;
    if (unit.room === from.room && distance(unit, from) <= steps && wanted(unit)) found.push(unit);
  }
  return found.sort((a, b) => distance(a, from) - distance(b, from)).slice(0, count);
}

/** Whether a wait is over by the tick in which a command given now is carried out. */
export function isDue(view: View, tick: number): boolean {
  return tick <= view.tick + 1;
}

/** A number in [0, 1) that looks random, but is the same for the same bot and moment. */
export function whim(bot: UnitView, moment: number): number {
  // A whim is no secret, so it needs no key.
  return roll({ random: diceFromSeed(bot.id * 2 ** 32 + moment).random, diceKey: 0 });
}

export function oddsOn({ me, view, judge }: Outlook, { row, col }: Tile, foe: UnitView): Forecast {
  return judge(me, foe, groundAt(view, { room: me.room, row, col }), view.match.rules);
}

export function isHome({ me, view }: Outlook, { row, col }: Tile): boolean {
  return me.class !== null && groundAt(view, { room: me.room, row, col }) === classOf(view.match.rules, me.class).home;
}
