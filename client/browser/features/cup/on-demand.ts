import { onDemand } from "../../components/on-demand.tsx";

// Most matches are not part of a cup.

export const CupResult = onDemand(() => import("./cup-result.tsx").then((loaded) => loaded.CupResult));
