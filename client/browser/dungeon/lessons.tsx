import type { ComponentChildren } from "preact";
import type { DungeonRules } from "../../../shared/rules/dungeon-rules.ts";
import { useKeyNames } from "../input/key-names.ts";
import { spelt } from "../input/layouts.ts";
import { LessonRow } from "../parts/how-to-play.tsx";
import { Icon } from "../parts/icon.tsx";
import { DungeonIcon } from "./icon.tsx";

/** The points of How to play that only a dungeon has. */
export function DungeonLessons({ rules: { potions } }: { rules: DungeonRules }): ComponentChildren {
  const keys = useKeyNames();
  return (
    <>
      <LessonRow icon={<Icon name="potion" />} title="Wounds last">
        A potion gives back {Math.round(100 * potions.heals)}% of your HP, and you can carry {potions.mostCarried}.
        Drink with {spelt(keys, "potion")} or the red button.
      </LessonRow>
      <LessonRow icon={<DungeonIcon name="camp" />} title="Rest at a camp">
        Stand still on its fire, with no monster in sight. Each camp heals each hero once.
      </LessonRow>
      <LessonRow icon={<DungeonIcon name="warBanner" />} title="Fight for levels and relics">
        Monsters grow with depth, so clear the rooms on your way. Some offer a relic: take one of three.
      </LessonRow>
      <LessonRow icon={<DungeonIcon name="blast" />} title="Step off red stripes">
        A monster's heaviest blow marks its tiles first. The guardian gets worse when it is badly hurt.
      </LessonRow>
    </>
  );
}
