import type { ComponentChildren } from "preact";
import type { Status } from "../../connection/connection.ts";
import { t } from "../lib/i18n.ts";
import { useSession } from "../state/store.ts";

const NOTICES: Partial<Record<Status, () => string>> = {
  reconnecting: () => t("The connection was lost. Reconnecting…"),
  restarting: () => t("The server is restarting. The match is safe, and will go on in a moment."),
};

export function ConnectionNotice(): ComponentChildren {
  const { status } = useSession();
  return NOTICES[status] ? (
    <p class="connection-notice" role="alert">
      {NOTICES[status]()} <a href="#/">{t("Front page")}</a>
    </p>
  ) : null;
}
