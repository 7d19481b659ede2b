import { onDemand } from "../../components/on-demand.tsx";

// Only a session that was started from a moment of a replay needs this.

export const Try = onDemand(() => import("./try.tsx").then((loaded) => loaded.Try));
