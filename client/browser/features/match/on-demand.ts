import { onDemand } from "../../components/on-demand.tsx";

// A match begins without relics, so their cards are fetched with the first.

const relicCards = () => import("../../components/relic-cards.tsx");

export const Offer = onDemand(() => relicCards().then((script) => script.Offer));
export const Belongings = onDemand(() => relicCards().then((script) => script.Belongings));
