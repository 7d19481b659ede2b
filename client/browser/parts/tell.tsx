import type { ComponentChildren } from "preact";
import type { ClientMessage } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";

interface Props {
  to: Connection;
  message: ClientMessage;
  /** Whom it concerns, for those who cannot see the row that it is in. */
  about?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A small button that sends one message. */
export function Tell({ to, message, about, disabled, children }: Props): ComponentChildren {
  return (
    <button type="button" class="button small" disabled={disabled} onClick={() => to.send(message)}>
      {children}
      {about && <span class="unseen"> {about}</span>}
    </button>
  );
}
