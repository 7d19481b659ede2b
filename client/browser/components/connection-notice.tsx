import type { ComponentChildren } from "preact";
import type { Status } from "../../connection/connection.ts";
import { useSession } from "../state/store.ts";

const NOTICES: Partial<Record<Status, string>> = {
  reconnecting: "The connection was lost. Reconnecting…",
  restarting: "The server is restarting. The match is safe, and will go on in a moment.",
};

export function ConnectionNotice(): ComponentChildren {
  const { status } = useSession();
  return NOTICES[status] ? (
    <p class="connection-notice" role="alert">
      {NOTICES[status]} <a href="#/">Front page</a>
    </p>
  ) : null;
}
