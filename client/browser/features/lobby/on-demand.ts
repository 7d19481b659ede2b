import { onDemand } from "../../components/on-demand.tsx";

// Most players never watch, so the page reaches the news of a spectator's seat only through this.

export const SeatNews = onDemand(() => import("./seat-news.tsx").then((loaded) => loaded.SeatNews));
