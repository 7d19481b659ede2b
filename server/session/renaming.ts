import type { DungeonWorld } from "../../shared/modes/dungeon/state.ts";
import type { Unit, World } from "../../shared/rules/world.ts";
import type { NameFilter } from "./name-filter.ts";
import { worldOf } from "./options/moment.ts";
import { nameFrom } from "./options/offered.ts";
import type { Presence } from "./seats/presence.ts";
import type { Visitors } from "./seats/visitors.ts";
import type { Series } from "./series/series.ts";
import type { SessionOptions, SessionState } from "./state.ts";

/** The parts of the state in which every name is a person's or a character's. */
const PEOPLES_FIELDS = ["people", "chat", "waiting", "participants", "result", "cup", "handicaps", "queued"] as const;

interface Deps {
  names: NameFilter;
  presence: Presence;
  visitors: Visitors;
  series: Series;
}

/**
 * Takes blocked names out of one session. It alone changes the fields of other services, and a world outside a tick: a
 * name also says who somebody is, so it must change everywhere at once. The next checkpoint then holds all of it.
 */
export class Renaming {
  private readonly state: SessionState;
  private readonly deps: Deps;
  private hasChanged = false;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  enforce(): void {
    const { state } = this;
    const { names, presence, visitors, series } = this.deps;
    if (names.blocked.length === 0) return;
    this.hasChanged = false;
    for (const one of [...state.seats, ...presence.spectators.values(), ...visitors.whoLeft()]) this.rename(one);
    for (const field of PEOPLES_FIELDS) this.put(state, field, names.clean(state[field]));
    this.put(state, "options", this.renamedGame(state.options));
    this.renameMaps();
    this.renameMoment();
    if (state.world) this.renameIn(state.world);
    if (this.hasChanged) series.showAnew();
  }

  private renamedGame(options: SessionOptions): SessionOptions {
    const { setup } = options;
    const [ruleset, dungeon] = [this.renamedCopy(setup.ruleset), this.renamedCopy(setup.dungeon)];
    if (ruleset === setup.ruleset && dungeon === setup.dungeon) return options;
    return { ...options, setup: { ...setup, ruleset, dungeon } };
  }

  private renameMoment(): void {
    const { state, hasChanged } = this;
    const { moment } = state.options;
    if (!moment) return;
    const world = worldOf(moment);
    this.hasChanged = false;
    this.renameIn(world);
    const real = this.deps.names.clean(moment.real);
    const isRenamed = this.hasChanged || real !== moment.real;
    this.hasChanged = hasChanged;
    if (isRenamed) this.put(state, "options", { ...state.options, moment: { ...moment, world, real } });
  }

  /** Only the server's own maps have names that somebody made up. */
  private renameMaps(): void {
    const { state } = this;
    const { names } = this.deps;
    const standInFor = (name: string, title: string | undefined): string | null => {
      const blocked = title === undefined ? undefined : [title, name].find((text) => names.blocks(text));
      return blocked === undefined ? null : names.shown(blocked);
    };
    const { offeredMap } = state.options;
    const title = offeredMap && standInFor(offeredMap.name, offeredMap.title);
    if (title) this.put(state, "options", { ...state.options, offeredMap: { name: nameFrom(title), title } });
    for (const offer of state.cup?.offers ?? []) {
      const mapTitle = standInFor(offer.map, offer.mapTitle);
      if (!mapTitle) continue;
      this.put(offer, "mapTitle", mapTitle);
      this.put(offer, "map", nameFrom(mapTitle));
    }
  }

  /** The rules find weapons, items and monsters by their names, so those stay. */
  private renameIn(world: World | DungeonWorld): void {
    const isNamed = (unit: Unit): boolean => !unit.monster;
    for (const unit of [...world.units.filter(isNamed), ...world.departures.map(({ hero }) => hero)]) this.rename(unit);
    // What a view shows of them is known again by the list's identity.
    if (this.hasChanged) world.departures = world.departures.map((departure) => ({ ...departure }));
    this.put(world, "rules", this.renamedCopy(world.rules));
    if ("dungeon" in world && world.dungeon) this.rename(world.dungeon);
  }

  /** For what is stored as a blob, and so must never be changed in place. */
  private renamedCopy<T extends { name?: string } | undefined>(named: T): T {
    const { names } = this.deps;
    return named?.name && names.blocks(named.name) ? { ...named, name: names.shown(named.name) } : named;
  }

  private rename(named: { name?: string | null }): void {
    if (named.name) this.put(named, "name", this.deps.names.shown(named.name));
  }

  private put<T extends object, Field extends keyof T>(holder: T, field: Field, value: T[Field]): void {
    this.hasChanged ||= holder[field] !== value;
    holder[field] = value;
  }
}
