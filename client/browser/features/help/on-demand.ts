import { onDemand } from "../../components/on-demand.tsx";

/** The whole help is fetched when somebody asks for it. */
export const HowToPlay = onDemand(() => import("./how-to-play.tsx").then((script) => script.HowToPlay));
