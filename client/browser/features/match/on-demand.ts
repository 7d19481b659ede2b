import { onDemand } from "../../components/on-demand.tsx";

// A match begins without relics, so their cards are fetched with the first.

const relicCards = () => import("../../components/relic-cards.tsx");

export const Offer = onDemand(() => relicCards().then((script) => script.Offer));
export const Belongings = onDemand(() => relicCards().then((script) => script.Belongings));

// Many matches have no signal and no emote, so what shows them is fetched with the first.

export const SignalMenu = onDemand(() => import("./signal-menu.tsx").then((script) => script.SignalMenu));
export const SignalMarks = onDemand(() => import("./signal-marks.tsx").then((script) => script.SignalMarks));
