import type { ComponentChildren } from "preact";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { Icon } from "../../components/icon.tsx";
import type { Pilot } from "../../input/pilot.ts";
import { t } from "../../lib/i18n.ts";

/** It glows while its hero is badly hurt and has one to drink. Without a pilot it only shows the count. */
export function PotionButton({ hero, pilot }: { hero: UnitView; pilot: Pilot | null }): ComponentChildren {
  const state = hero.potions === 0 ? "empty" : hero.hp <= hero.maxHp / 2 ? "needed" : "";
  return (
    <button
      type="button"
      class={`dial potion ${state}`}
      aria-label={t("Drink a potion, {count, plural, other {# left}}", { count: hero.potions })}
      disabled={!pilot}
      // A finger that lands while another is on the pad makes no click. A key's click has a `detail` of 0.
      onPointerDown={({ button }) => button === 0 && pilot?.drink()}
      onClick={({ detail }) => detail === 0 && pilot?.drink()}
    >
      <Icon name="potion" />
      <b>{hero.potions}</b>
    </button>
  );
}
