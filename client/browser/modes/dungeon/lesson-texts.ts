import type { Ruleset } from "../../../../shared/rules/ruleset.ts";

interface DungeonLesson {
  icon: "potion" | "camp" | "treasure" | "blast";
  title: string;
  text: string;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** The points of How to play that only a dungeon has. What house rules have switched off is not taught. */
export function dungeonLessons({ settings, monsters, dungeon }: Ruleset, potionKey: string): DungeonLesson[] {
  if (!dungeon) return [];
  const { potions, camps, danger, mostRelics } = dungeon;
  const { healing, maxLevel } = settings;
  const woundsLast = !healing?.share || (healing.upTo ?? 1) < 1;
  const prizes = [maxLevel !== 0 && "levels", mostRelics > 0 && "relics"].filter(Boolean);
  const depth = danger.most > 0 && danger.perFight > 0 ? "Monsters grow with depth, so clear" : "Clear";
  const rage = monsters?.guardian.rage?.below;
  const guardian = rage ? ` The ${monsters.guardian.title.toLowerCase()} rages below ${percent(rage)} HP.` : "";
  const lessons: (DungeonLesson | false)[] = [
    potions.heals * potions.mostCarried > 0 && {
      icon: "potion",
      title: woundsLast ? "Wounds last" : "Carry potions",
      text: `A potion gives back ${percent(potions.heals)} of your HP, and you can carry ${potions.mostCarried}. Drink with ${potionKey} or the red button.`,
    },
    camps.heals > 0 && {
      icon: "camp",
      title: "Rest at a camp",
      text: "Stand still on its fire, with no monster in sight. Each camp heals each hero once.",
    },
    prizes.length > 0 && {
      icon: "treasure",
      title: `Fight for ${prizes.join(" and ")}`,
      text: `${depth} the rooms on your way.${mostRelics > 0 ? " Some offer a choice of relics." : ""}`,
    },
    {
      icon: "blast",
      title: "Step off red stripes",
      text: `Some monsters mark the tiles that they will hit.${guardian}`,
    },
  ];
  return lessons.filter((lesson) => lesson !== false);
}
