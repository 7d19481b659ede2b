import { onDemand } from "../../components/on-demand.tsx";

// Many matches have no signal and no emote, so what shows them is fetched with the first.

export const SignalMenu = onDemand(() => import("./signal-menu.tsx").then((script) => script.SignalMenu));
export const SignalMarks = onDemand(() => import("./signal-marks.tsx").then((script) => script.SignalMarks));
