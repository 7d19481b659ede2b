import { atLevel } from "../../content/heroes.ts";
import { DUNGEON_RELIC_NAMES, type RelicName } from "../../content/relics.ts";
import { shuffled } from "../../rules/random.ts";
import { suits, takeRelic } from "../../rules/relics.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { chamberOf, type DungeonTick, type DungeonWorld, heroesInside, planOf } from "./state.ts";

const RELICS_IN_OFFER = 3;

/** Pays every hero for the monsters slain in this tick, and a latecomer for those slain before it came. */
export function shareXp({ world, wounds }: DungeonTick): void {
  const { partyXp } = world.rules.settings;
  if (!partyXp) return;
  let earned = 0;
  for (const unit of wounds.keys()) if (unit.monster && !isAlive(unit)) earned += atLevel(partyXp.kill, unit.level);
  for (const hero of heroesInside(world)) hero.xp = Math.max(hero.xp, world.dungeon.xp) + earned;
  world.dungeon.xp += earned;
}

/** Nothing waits for a choice. A hero who has not made it by the next offer gets the first relic of the last. */
export function offerRelics(tick: DungeonTick): void {
  const { world } = tick;
  for (const room of world.dungeon.awake) {
    if (!planOf(world, room).relics || !isNewlyWon(tick, room)) continue;
    chamberOf(world, room).isWon = true;
    world.dungeon.relicsWon = Math.min(world.dungeon.relicsWon + 1, world.rules.dungeon.mostRelics);
    for (const hero of heroesInside(world)) if (hero.offer[0]) takeRelic(tick, hero, hero.offer[0]);
  }
  for (const hero of heroesInside(world)) {
    if (hero.offer.length > 0 || hero.relics.length >= world.dungeon.relicsWon) continue;
    const offer = dealOffer(world, hero);
    if (offer.length === 0) continue;
    hero.offer = offer;
    tick.events.push({ type: "offer", unit: hero.id });
  }
}

/** An occupied room is won by the fall of its last monster. */
function isNewlyWon({ world, wounds }: DungeonTick, room: number): boolean {
  const { isWon, lurkers } = chamberOf(world, room);
  if (isWon || lurkers.length > 0) return false;
  const pack = world.units.filter((unit) => unit.monster && unit.room === room);
  return !planOf(world, room).occupied || (!pack.some(isAlive) && pack.some((monster) => wounds.has(monster)));
}

/** The first is for the hero's own skill, while any such is left. */
function dealOffer(world: DungeonWorld, hero: Unit): RelicName[] {
  const { relics } = world.rules.dungeon;
  const isAlone = heroesInside(world).length === 1;
  const deck = shuffled(world, DUNGEON_RELIC_NAMES).filter((name) => !hero.relics.includes(name));
  const own = deck.filter((name) => relics[name].forSkill && suits(world.rules, hero, name));
  const common = deck.filter((name) => !relics[name].forSkill && !(isAlone && relics[name].sharesPotions));
  return [...own.slice(0, 1), ...common].slice(0, RELICS_IN_OFFER);
}
