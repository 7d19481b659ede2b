import { onDemand } from "../../components/on-demand.tsx";

// Play leads straight into a match, so the lobby is fetched only by those who are on their way to one.
const lobby = () => import("./lobby.tsx");

export const Lobby = onDemand(() => lobby().then((loaded) => loaded.Lobby));

/** Lets the script come while the session is being made or joined. If it fails, the lobby says so when it is shown. */
export function expectLobby(): void {
  lobby().catch(() => {});
}

// Most players never watch, so the page reaches the offer of a seat, and the news of one, only through these.

export const SeatOffer = onDemand(() => import("./seat-offer.tsx").then((loaded) => loaded.SeatOffer));
export const SeatNews = onDemand(() => import("./seat-news.tsx").then((loaded) => loaded.SeatNews));
