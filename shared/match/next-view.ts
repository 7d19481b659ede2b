import { type Change, type Diff, diffViews } from "../protocol/diff.ts";
import type { GameEvent } from "../rules/events.ts";
import { shownPoints, type UnitView, unitView, type View } from "../rules/view.ts";
import type { Unit, World } from "../rules/world.ts";
import { viewOfUnits } from "./view.ts";

/**
 * `viewOf(world)` after a tick, and its `diffViews` from the view before, at a fraction of their cost. About two units
 * in three are unchanged in a tick: they keep their objects, and nothing is allocated for them.
 */
export function nextView(before: View, world: World, events: GameEvent[]): { view: View; diff: Diff } {
  const changes: Change<UnitView>[] = [];
  let stayed = 0;
  const view = viewOfUnits(world, (unit, index) => {
    const old = before.units[index];
    if (old?.id !== unit.id) return unitView(unit);
    stayed++;
    const change = changeOf(old, unit);
    if (!change) return old;
    changes.push(change);
    return unitView(unit);
  });
  const hasSameUnits = stayed === before.units.length && stayed === view.units.length;
  if (!hasSameUnits) return { view, diff: diffViews(before, view, events) };
  const diff = diffViews({ ...before, units: view.units }, view, events);
  diff.units = changes;
  return { view, diff };
}

/** Spelt out, because a loop over the names of the fields is far slower. */
function changeOf(view: UnitView, unit: Unit): Change<UnitView> | null {
  const weapon = unit.weapon?.name ?? "";
  const weaponDamage = unit.weapon?.damage ?? 0;
  const reach = unit.weapon?.reach ?? 0;
  const effect = unit.effect?.ability ?? null;
  const points = shownPoints(unit);
  let change: Change<UnitView> | null = null;
  // Changes come in many shapes. With a store for each field, every new shape would have V8 compile all this again.
  const note = <Field extends keyof UnitView>(field: Field, value: Change<UnitView>[Field]): void => {
    change ??= { id: unit.id };
    change[field] = value;
  };
  if (view.name !== unit.name) note("name", unit.name);
  if (view.class !== unit.class) note("class", unit.class);
  if (view.monster !== unit.monster) note("monster", unit.monster);
  if (view.team !== unit.team) note("team", unit.team);
  if (view.bot !== unit.bot) note("bot", unit.bot);
  if (view.botLevel !== unit.botLevel) note("botLevel", unit.botLevel);
  if (view.room !== unit.room) note("room", unit.room);
  if (view.row !== unit.row) note("row", unit.row);
  if (view.col !== unit.col) note("col", unit.col);
  if (view.hp !== unit.hp) note("hp", unit.hp);
  if (view.maxHp !== unit.maxHp) note("maxHp", unit.maxHp);
  if (view.xp !== unit.xp) note("xp", unit.xp);
  if (view.level !== unit.level) note("level", unit.level);
  if (view.battles !== unit.battles) note("battles", unit.battles);
  if (view.weapon !== weapon) note("weapon", weapon);
  if (view.weaponDamage !== weaponDamage) note("weaponDamage", weaponDamage);
  if (view.reach !== reach) note("reach", reach);
  if (view.effect !== effect) note("effect", effect);
  if (view.potions !== unit.potions) note("potions", unit.potions);
  if (view.torch !== unit.torch) note("torch", unit.torch);
  if (view.relics !== unit.relics) note("relics", unit.relics);
  if (view.offer !== unit.offer) note("offer", unit.offer);
  if (view.strikeAt !== unit.strikeAt) note("strikeAt", unit.strikeAt);
  if (view.skillAt !== unit.skillAt) note("skillAt", unit.skillAt);
  if (view.claimUntil !== unit.claimUntil) note("claimUntil", unit.claimUntil);
  if (view.heldUntil !== unit.heldUntil) note("heldUntil", unit.heldUntil);
  if (view.shieldedUntil !== unit.shieldedUntil) note("shieldedUntil", unit.shieldedUntil);
  if (view.respawnAt !== unit.respawnAt) note("respawnAt", unit.respawnAt);
  if (view.points !== points) note("points", points);
  if (view.kills !== unit.kills) note("kills", unit.kills);
  if (view.deaths !== unit.deaths) note("deaths", unit.deaths);
  if (view.seq !== unit.seq) note("seq", unit.seq);
  return change;
}
