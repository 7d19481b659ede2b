import type { ComponentChildren } from "preact";
import { onDemand } from "../../components/on-demand.tsx";
import { ErrorPage } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { codeOf } from "./entry.ts";
import type { Props } from "./turned-away.tsx";

/** After these the server is there to give the script that explains them. After any other it may not be. */
const ANSWERS = ["unknown-session", "locked", "kicked", "seat-in-use", "replaced"];
const TurnedAway = onDemand(() => import("./turned-away.tsx").then((script) => script.TurnedAway));

/** Why a visitor is not in a session, and the ways on from there. */
export function Refusal(props: Props): ComponentChildren {
  const { error, intent, onTry } = props;
  const cause = codeOf(error);
  if (ANSWERS.includes(cause)) return <TurnedAway {...props} />;
  if (cause === "session-ended") return <ErrorPage title={t("This match has closed")} text={messageOf(error)} />;
  if (cause === "banned") return <ErrorPage title={t("You were removed")} text={messageOf(error)} />;
  return (
    <ErrorPage title={t("Could not get in")} text={messageOf(error)}>
      <button type="button" class="button primary" onClick={() => onTry(intent)}>
        {t("Try again")}
      </button>
    </ErrorPage>
  );
}
