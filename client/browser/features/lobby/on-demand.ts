import { onDemand } from "../../components/on-demand.tsx";

// Most players never watch, so the page reaches a spectator's way to a seat only through these.

export const SeatOffer = onDemand(() => import("./seat-offer.tsx").then((loaded) => loaded.SeatOffer));
export const SeatNews = onDemand(() => import("./seat-news.tsx").then((loaded) => loaded.SeatNews));
