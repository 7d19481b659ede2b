import { onDemand } from "../../components/on-demand.tsx";

// Most matches are not in a dungeon, so the page reaches its cards only through these.

const cards = () => import("./cards.ts");

export const Belongings = onDemand(() => cards().then((loaded) => loaded.Belongings));
export const PotionButton = onDemand(() => cards().then((loaded) => loaded.PotionButton));
export const Rescue = onDemand(() => cards().then((loaded) => loaded.Rescue));
export const RoomCard = onDemand(() => cards().then((loaded) => loaded.RoomCard));
export const RoomMap = onDemand(() => cards().then((loaded) => loaded.RoomMap));
export const RunSummary = onDemand(() => cards().then((loaded) => loaded.RunSummary));
export const OtherDifficulty = onDemand(() => cards().then((loaded) => loaded.OtherDifficulty));
export const DungeonLessons = onDemand(() => cards().then((loaded) => loaded.DungeonLessons));
export const DailyResult = onDemand(() => cards().then((loaded) => loaded.DailyResult));
