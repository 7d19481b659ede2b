import { lookOfName } from "../content/looks.ts";
import type { Chamber, DungeonWorld, Lurker } from "../modes/dungeon/state.ts";
import { withScaledSettings } from "../rules/scaled-settings.ts";
import type { RoomView, View } from "../rules/view.ts";
import { BARE_ROOM } from "../rules/view.ts";
import type { Unit, World } from "../rules/world.ts";
import { RULES_VERSION } from "../rules/world.ts";
import { RULES_V1 } from "./rules-v1.ts";

/** What a unit shows since version 2. */
const UNIT_GAINS = { botLevel: "normal", skillAt: 0, claimUntil: 0, relics: [], offer: [] } as const;

/** Step n takes a world of version n to n + 1, in place. It must then play on exactly as it would have. */
const STEPS: Readonly<Record<number, (world: World) => void>> = {
  1(world) {
    world.rules = withScaledSettings(RULES_V1[world.mode], world.settings);
    Object.assign(world, { casts: [], patches: [], teams: [] });
    for (const unit of allUnits(world)) Object.assign(unit, UNIT_GAINS, { goal: null, hurtBy: [] });
    if ("dungeon" in world) upgradeDungeon(world as DungeonWorld);
  },
  2(world) {
    world.departures = [];
    const gains = { player: null, isSuccessor: false, woundedBy: 0, woundedAt: 0 };
    for (const unit of allUnits(world)) Object.assign(unit, gains);
  },
};

function allUnits(world: World): Unit[] {
  const asleep = (world as Partial<DungeonWorld>).dungeon?.chambers.flatMap((room) => room.asleep.monsters) ?? [];
  return [...world.units, ...asleep];
}

function upgradeDungeon(world: DungeonWorld): void {
  Object.assign(world.dungeon, { difficulty: "normal", keys: [], marks: [], xp: 0, relicsWon: 0 });
  world.rooms = world.rooms.map(upgradeRoom);
  for (const chamber of world.dungeon.chambers as (Chamber & { lurker?: Lurker | null })[]) {
    Object.assign(chamber, { lurkers: chamber.lurker ? [chamber.lurker] : [], enraged: [], isWon: false });
    delete chamber.lurker;
  }
}

/** A room without a name is an open map. */
function upgradeRoom(room: RoomView): RoomView {
  return { ...room, ...BARE_ROOM, look: room.name ? lookOfName(room.name) : null };
}

/** Brings a world that an earlier release made up to `RULES_VERSION`. Worlds of version 1 did not name theirs. */
export function upgradeWorld(world: World): void {
  world.version ??= 1;
  world.firstVersion ??= world.version;
  for (; world.version < RULES_VERSION; world.version++) STEPS[world.version]?.(world);
}

/** A view from an earlier release's replay, with the parts that views have gained since. */
export function upgradeView(view: View): View {
  if (view.match.rules) return view.leavers ? view : { ...view, leavers: [] };
  const match = { ...view.match, rules: RULES_V1[view.match.mode], difficulty: null, keys: [] };
  const units = view.units.map((unit) => ({ ...unit, ...UNIT_GAINS }));
  const rooms = view.rooms.map(upgradeRoom);
  return { ...view, match, units, rooms, casts: [], patches: [], teams: [], marks: [], leavers: [] };
}
