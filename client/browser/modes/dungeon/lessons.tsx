import type { ComponentChildren } from "preact";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { Icon } from "../../components/icon.tsx";
import { LessonRow } from "../../components/lesson-row.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import { spelt } from "../../input/layouts.ts";
import { dungeonLessons } from "./lesson-texts.ts";

/** The points of How to play that only a dungeon has. */
export function DungeonLessons({ rules }: { rules: Ruleset }): ComponentChildren {
  const keys = useKeyNames();
  return dungeonLessons(rules, spelt(keys, "potion")).map(({ icon, title, text }) => (
    <LessonRow key={icon} icon={<Icon name={icon} />} title={title}>
      {text}
    </LessonRow>
  ));
}
