import { onDemand } from "../../components/on-demand.tsx";

// Most players are never the host, so the page reaches the host's tools only through these.

export const HostControls = onDemand(() => import("./controls.tsx").then((loaded) => loaded.HostControls));
export const ChangeGame = onDemand(() => import("./change-game.tsx").then((loaded) => loaded.ChangeGame));
export const FileWarnings = onDemand(() => import("./warnings.tsx").then((loaded) => loaded.FileWarnings));
