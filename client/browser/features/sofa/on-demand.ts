import { onDemand } from "../../components/on-demand.tsx";

// Most TVs have no gamepad.

export const SofaBar = onDemand(() => import("./sofa-bar.tsx").then((script) => script.SofaBar));
export const WalkIn = onDemand(() => import("./walk-in.tsx").then((script) => script.WalkIn));
