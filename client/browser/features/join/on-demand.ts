import { onDemand } from "../../components/on-demand.tsx";

// A player is asked for the password on the join page, so only a spectator needs this.

export const PasswordPage = onDemand(() => import("./password-page.tsx").then((loaded) => loaded.PasswordPage));

// Only a try has heroes to choose from.

export const FirstHero = onDemand(() => import("./hero-picker.tsx").then((loaded) => loaded.FirstHero));
