import { restoreHp } from "../../rules/progression.ts";
import { suits } from "../../rules/relics.ts";
import type { Unit } from "../../rules/world.ts";
import { fitMonstersToParty } from "./monsters.ts";
import { type DungeonTick, reviseRoom } from "./state.ts";

/** A hero has come in place of one who left. That brings the party no second rest, no new relics and no weaker foes. */
export function takeOver({ world }: DungeonTick, hero: Unit, former: Unit): void {
  for (const { id, camp } of world.rooms) {
    if (!camp?.rested.includes(former.id) || camp.rested.includes(hero.id)) continue;
    reviseRoom(world, id, { camp: { ...camp, rested: [...camp.rested, hero.id] } });
  }
  // Levels that came after the wounds would each add their HP.
  if (hero.level < former.level) {
    const share = hero.hp / hero.maxHp;
    hero.level = former.level;
    hero.xp = former.xp;
    restoreHp(world.rules, hero);
    hero.hp = Math.ceil(hero.maxHp * share);
  }
  if (hero.relics.length + hero.offer.length === 0) {
    hero.relics = former.relics.filter((relic) => suits(world.rules, hero, relic));
    hero.offer = former.offer.filter((relic) => suits(world.rules, hero, relic));
  }
  fitMonstersToParty(world);
}
