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
  const changed = (): Change<UnitView> => (change ??= { id: unit.id });
  if (view.name !== unit.name) changed().name = unit.name;
  if (view.class !== unit.class) changed().class = unit.class;
  if (view.monster !== unit.monster) changed().monster = unit.monster;
  if (view.team !== unit.team) changed().team = unit.team;
  if (view.bot !== unit.bot) changed().bot = unit.bot;
  if (view.botLevel !== unit.botLevel) changed().botLevel = unit.botLevel;
  if (view.room !== unit.room) changed().room = unit.room;
  if (view.row !== unit.row) changed().row = unit.row;
  if (view.col !== unit.col) changed().col = unit.col;
  if (view.hp !== unit.hp) changed().hp = unit.hp;
  if (view.maxHp !== unit.maxHp) changed().maxHp = unit.maxHp;
  if (view.xp !== unit.xp) changed().xp = unit.xp;
  if (view.level !== unit.level) changed().level = unit.level;
  if (view.battles !== unit.battles) changed().battles = unit.battles;
  if (view.weapon !== weapon) changed().weapon = weapon;
  if (view.weaponDamage !== weaponDamage) changed().weaponDamage = weaponDamage;
  if (view.reach !== reach) changed().reach = reach;
  if (view.effect !== effect) changed().effect = effect;
  if (view.potions !== unit.potions) changed().potions = unit.potions;
  if (view.torch !== unit.torch) changed().torch = unit.torch;
  if (view.relics !== unit.relics) changed().relics = unit.relics;
  if (view.offer !== unit.offer) changed().offer = unit.offer;
  if (view.strikeAt !== unit.strikeAt) changed().strikeAt = unit.strikeAt;
  if (view.skillAt !== unit.skillAt) changed().skillAt = unit.skillAt;
  if (view.claimUntil !== unit.claimUntil) changed().claimUntil = unit.claimUntil;
  if (view.heldUntil !== unit.heldUntil) changed().heldUntil = unit.heldUntil;
  if (view.shieldedUntil !== unit.shieldedUntil) changed().shieldedUntil = unit.shieldedUntil;
  if (view.respawnAt !== unit.respawnAt) changed().respawnAt = unit.respawnAt;
  if (view.points !== points) changed().points = points;
  if (view.kills !== unit.kills) changed().kills = unit.kills;
  if (view.deaths !== unit.deaths) changed().deaths = unit.deaths;
  if (view.seq !== unit.seq) changed().seq = unit.seq;
  return change;
}
