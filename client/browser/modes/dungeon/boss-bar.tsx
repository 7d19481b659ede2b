import type { ComponentChildren } from "preact";
import { rageOf } from "../../../../shared/rules/monsters.ts";
import { monsterOf, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { Meter } from "../../components/meter.tsx";

/** The HP of a monster that will change its ways, with a notch where it does. Other monsters get none. */
export function BossBar({ monster, rules }: { monster: UnitView; rules: Ruleset }): ComponentChildren {
  const rage = monsterOf(rules, monster)?.rage;
  if (!rage) return null;
  const isEnraged = rageOf(rules, monster) !== undefined;
  return (
    <div class={isEnraged ? "boss enraged" : "boss"} style={{ "--notch": `${100 * rage.below}%` }}>
      <b>
        <bdi>{monster.name}</bdi>
        {isEnraged && ", enraged"}
      </b>
      <Meter kind="hp" label={`${monster.name}'s HP`} value={monster.hp} max={monster.maxHp} numbered />
    </div>
  );
}
