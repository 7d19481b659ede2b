import type { RelicName } from "../../content/relics.ts";
import { restoreHp } from "../../rules/progression.ts";
import { classOf } from "../../rules/ruleset.ts";
import type { Unit } from "../../rules/world.ts";
import { fitMonstersToParty } from "./monsters.ts";
import { type DungeonTick, type DungeonWorld, reviseRoom } from "./state.ts";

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
    hero.relics = former.relics.filter((relic) => suits(world, hero, relic));
    hero.offer = former.offer.filter((relic) => suits(world, hero, relic));
  }
  fitMonstersToParty(world);
}

function suits({ rules }: DungeonWorld, hero: Unit, relic: RelicName): boolean {
  const { forSkill } = rules.dungeon.relics[relic];
  return !forSkill || (hero.class !== null && forSkill === classOf(rules, hero.class).skill);
}
