import { shownPoints, type UnitView, unitView, type View } from "../rules/view.ts";
import type { Unit, World } from "../rules/world.ts";
import { viewOfUnits } from "./view.ts";

/**
 * Equal to `viewOf(world)`, but an unchanged unit keeps its object from the view before. About two in three are
 * unchanged in a tick: the diff skips each with one comparison, and nothing is allocated for them.
 */
export function viewAfter(before: View, world: World): View {
  return viewOfUnits(world, (unit, index) => {
    const old = before.units[index];
    return old && stillShows(old, unit) ? old : unitView(unit);
  });
}

/** Spelt out, because a loop over the names of the fields is far slower. */
function stillShows(view: UnitView, unit: Unit): boolean {
  return (
    view.id === unit.id &&
    view.name === unit.name &&
    view.class === unit.class &&
    view.monster === unit.monster &&
    view.team === unit.team &&
    view.bot === unit.bot &&
    view.botLevel === unit.botLevel &&
    view.room === unit.room &&
    view.row === unit.row &&
    view.col === unit.col &&
    view.hp === unit.hp &&
    view.maxHp === unit.maxHp &&
    view.xp === unit.xp &&
    view.level === unit.level &&
    view.battles === unit.battles &&
    view.weapon === (unit.weapon?.name ?? "") &&
    view.weaponDamage === (unit.weapon?.damage ?? 0) &&
    view.reach === (unit.weapon?.reach ?? 0) &&
    view.effect === (unit.effect?.ability ?? null) &&
    view.potions === unit.potions &&
    view.torch === unit.torch &&
    view.relics === unit.relics &&
    view.offer === unit.offer &&
    view.strikeAt === unit.strikeAt &&
    view.skillAt === unit.skillAt &&
    view.claimUntil === unit.claimUntil &&
    view.heldUntil === unit.heldUntil &&
    view.shieldedUntil === unit.shieldedUntil &&
    view.respawnAt === unit.respawnAt &&
    view.points === shownPoints(unit) &&
    view.kills === unit.kills &&
    view.deaths === unit.deaths &&
    view.seq === unit.seq
  );
}
