import { onDemand } from "../../components/on-demand.tsx";

// These are shown only once a gamepad has been seen.

export const Gamepads = onDemand(() => import("./gamepads.tsx").then((script) => script.Gamepads));
export const MatchPad = onDemand(() => import("./match-pad.tsx").then((script) => script.MatchPad));
