import type { ComponentChildren } from "preact";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";

/** The server's warnings about likely mistakes in the host's files. They stay until they are dismissed. */
export function FileWarnings(): ComponentChildren {
  const live = useSession();
  const { warnings } = live;
  if (warnings.length === 0) return null;
  return (
    <section class="card file-warnings" role="alert">
      <h2>{t("Check your file")}</h2>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      <div class="actions">
        <p class="grows">{t("It can be played as it is. To load it again, press Change the game.")}</p>
        <button type="button" class="button small" onClick={() => live.setWarnings([])}>
          {t("Dismiss")}
        </button>
      </div>
    </section>
  );
}
