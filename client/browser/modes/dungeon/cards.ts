export { DailyResult } from "./daily-table.tsx";
export { DungeonLessons } from "./lessons.tsx";
export { PotionButton } from "./potion-button.tsx";
export { Rescue } from "./rescue.tsx";
export { RoomCard } from "./room-card.tsx";
export { RoomMap } from "./room-map.tsx";
export { OtherDifficulty, RunSummary } from "./run-summary.tsx";
