import { onDemand } from "../../components/on-demand.tsx";
import { known } from "../../lib/i18n.ts";
import type { ModeCards } from "../mode-cards.ts";

// Most matches are not in a dungeon, so the page reaches its cards only through these.

const cards = () => import("./cards.ts");

export const DUNGEON_CARDS: ModeCards = {
  AboveMap: onDemand(() => cards().then((loaded) => loaded.RoomCard)),
  BesideMap: onDemand(() => cards().then((loaded) => loaded.RoomMap)),
  action: {
    get label() {
      return known("Potion");
    },
    Button: onDemand(() => cards().then((loaded) => loaded.PotionButton)),
  },
  Rescue: onDemand(() => cards().then((loaded) => loaded.Rescue)),
  Lessons: onDemand(() => cards().then((loaded) => loaded.DungeonLessons)),
};

export const RunSummary = onDemand(() => cards().then((loaded) => loaded.RunSummary));
export const OtherDifficulty = onDemand(() => cards().then((loaded) => loaded.OtherDifficulty));
export const DailyResult = onDemand(() => cards().then((loaded) => loaded.DailyResult));
