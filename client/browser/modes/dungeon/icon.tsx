import ICONS from "virtual:dungeon-icons";
import type { ComponentChildren } from "preact";
import type { DungeonIconName } from "../../art/icon-sources.ts";
import { Outline } from "../../components/icon.tsx";

export function DungeonIcon({ name }: { name: DungeonIconName }): ComponentChildren {
  return <Outline path={ICONS[name]} />;
}
