import { onDemand } from "../../components/on-demand.tsx";

// Most players never watch, so the page reaches the news of a spectator's seat only through this.

export const SeatNews = onDemand(() => import("./seat-news.tsx").then((loaded) => loaded.SeatNews));

// Nor do most matches have a modifier.
export const ModifierNotes = onDemand(() => import("./modifier-notes.tsx").then((loaded) => loaded.ModifierNotes));
