import { onDemand } from "../../components/on-demand.tsx";

// Most players are never the host, so the page reaches the host's larger tools only through these.
// Buttons come with the page, because one that arrives late moves the others from under a finger.

export const FileWarnings = onDemand(() => import("./warnings.tsx").then((loaded) => loaded.FileWarnings));
export const ChangeGameDialog = onDemand(() =>
  import("./change-game-dialog.tsx").then((loaded) => loaded.ChangeGameDialog),
);
export const CupDialog = onDemand(() => import("./cup-dialog.tsx").then((loaded) => loaded.CupDialog));
