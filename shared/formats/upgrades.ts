import type { DungeonWorld } from "../modes/dungeon/state.ts";
import { withScaledSettings } from "../rules/scaled-settings.ts";
import type { View } from "../rules/view.ts";
import type { World } from "../rules/world.ts";
import { RULES_VERSION } from "../rules/world.ts";
import { RULES_V1 } from "./rules-v1.ts";

/** What a unit shows since version 2. */
const UNIT_GAINS = { botLevel: "normal", skillAt: 0, claimUntil: 0 } as const;

/** Step n takes a world of version n to n + 1, in place. It must then play on exactly as it would have. */
const STEPS: Readonly<Record<number, (world: World) => void>> = {
  1(world) {
    world.rules = withScaledSettings(RULES_V1[world.mode], world.settings);
    Object.assign(world, { casts: [], patches: [], teams: [] });
    const asleep = (world as Partial<DungeonWorld>).dungeon?.chambers.flatMap((room) => room.asleep.monsters) ?? [];
    for (const unit of [...world.units, ...asleep]) Object.assign(unit, UNIT_GAINS, { goal: null, hurtBy: [] });
  },
};

/** Brings a world that an earlier release made up to `RULES_VERSION`. Worlds of version 1 did not name theirs. */
export function upgradeWorld(world: World): void {
  for (world.version ??= 1; world.version < RULES_VERSION; world.version++) STEPS[world.version]?.(world);
}

/** A view from an earlier release's replay, with the parts that views have gained since. */
export function upgradeView(view: View): View {
  if (view.match.rules) return view;
  const match = { ...view.match, rules: RULES_V1[view.match.mode] };
  const units = view.units.map((unit) => ({ ...unit, ...UNIT_GAINS }));
  return { ...view, match, units, casts: [], patches: [], teams: [] };
}
