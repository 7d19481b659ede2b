// What a seat's buttons do while its hero is not being steered.

import { hasClass } from "../../../../shared/rules/ruleset.ts";
import { t } from "../../lib/i18n.ts";
import type { LiveSession } from "../../state/session.ts";

export interface MainChoice {
  label: string;
  choose(): void;
}

/** What the main button of this player's own screen would be. */
export function mainChoiceOf(live: LiveSession): MainChoice | null {
  const { connection, session, seat } = live;
  const { phase, cup } = session;
  const sending = (label: string, message: Parameters<typeof connection.send>[0]): MainChoice => ({
    label,
    choose: () => connection.send(message),
  });
  if (!seat || session.countingDown) return null;
  if (phase === "playing") {
    return session.paused && live.may("pause") ? sending(t("Resume"), { type: "pause", paused: false }) : null;
  }
  if (phase === "lobby" && live.isHost && !cup) return sending(t("Start"), { type: "start", countdown: true });
  if (phase === "finished" && cup && !cup.over) return null;
  if (phase === "finished" && cup && live.may("startCup")) {
    const { matches, handicaps } = cup;
    return sending(t("Another cup"), { type: "startCup", matches, handicaps, countdown: true });
  }
  if (phase === "finished" && live.may("configure")) return sending(t("Rematch"), { type: "rematch", countdown: true });
  const label = seat.ready ? t("Not ready after all") : phase === "lobby" ? t("Press when ready") : t("Rematch");
  return sending(label, { type: "ready", ready: !seat.ready, countdown: true });
}

/** The class before or after one, round and round. */
export function classBeside({ rules }: LiveSession, heroClass: string, step: 1 | -1): string {
  const names = Object.keys(rules.classes);
  return (hasClass(rules, heroClass) && names.at((names.indexOf(heroClass) + step) % names.length)) || heroClass;
}
