import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { known, language, t } from "../../lib/i18n.ts";

interface DungeonLesson {
  icon: "potion" | "camp" | "treasure" | "blast";
  title: string;
  text: string;
}

const percent = (share: number): number => Math.round(100 * share);

/** The points of How to play that only a dungeon has. What house rules have switched off is not taught. */
export function dungeonLessons({ settings, monsters, dungeon }: Ruleset, potionKey: string): DungeonLesson[] {
  if (!dungeon) return [];
  const { potions, camps, danger, mostRelics } = dungeon;
  const { healing, maxLevel } = settings;
  const woundsLast = !healing?.share || (healing.upTo ?? 1) < 1;
  const [hasLevels, hasRelics] = [maxLevel !== 0, mostRelics > 0];
  const onePrize = hasLevels ? t("Fight for levels") : t("Fight for relics");
  const clear =
    danger.most > 0 && danger.perFight > 0
      ? t("Monsters grow with depth, so clear the rooms on your way.")
      : t("Clear the rooms on your way.");
  const rage = monsters?.guardian.rage?.below;
  const title = monsters?.guardian.title ?? "";
  const monster = language() === "en" ? title.toLowerCase() : known(title);
  const guardian = rage ? ` ${t("The {monster} rages below {percent}% HP.", { monster, percent: percent(rage) })}` : "";
  const lessons: (DungeonLesson | false)[] = [
    potions.heals * potions.mostCarried > 0 && {
      icon: "potion",
      title: woundsLast ? t({ message: "Wounds last", comment: "They do not heal by themselves" }) : t("Carry potions"),
      text: t(
        "A potion gives back {percent}% of your HP, and you can carry {count}. Drink with {key} or the red button.",
        { percent: percent(potions.heals), count: potions.mostCarried, key: potionKey },
      ),
    },
    camps.heals > 0 && {
      icon: "camp",
      title: t("Rest at a camp"),
      text: t("Stand still on its fire, with no monster in sight. Each camp heals each hero once."),
    },
    (hasLevels || hasRelics) && {
      icon: "treasure",
      title: hasLevels && hasRelics ? t("Fight for levels and relics") : onePrize,
      text: hasRelics ? `${clear} ${t({ message: "Some offer a choice of relics.", comment: "Some rooms" })}` : clear,
    },
    {
      icon: "blast",
      title: t("Step off red stripes"),
      text: t("Some monsters mark the tiles that they will hit.") + guardian,
    },
  ];
  return lessons.filter((lesson) => lesson !== false);
}
