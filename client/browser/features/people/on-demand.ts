import { onDemand } from "../../components/on-demand.tsx";

export const PersonDialog = onDemand(() => import("./person-dialog.tsx").then((loaded) => loaded.PersonDialog));
export const Banner = onDemand(() => import("./announcement.tsx").then((loaded) => loaded.Banner));
