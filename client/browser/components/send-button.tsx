import type { ComponentChildren } from "preact";
import { hostMay } from "../../../shared/protocol/host.ts";
import type { ClientMessage, HostControl } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";
import type { Sitting } from "../state/session.ts";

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

/** Whether you are the host, and the host of this session has that control. */
export function mayControl({ connection, session }: Sitting, control: HostControl["type"]): boolean {
  return connection.isHost && hostMay(session, control);
}

/** The button for one of the host's controls. It is there only for somebody who may use it. */
export function HostTell({
  live,
  ...props
}: Omit<Props, "to"> & { live: Sitting; message: HostControl }): ComponentChildren {
  return mayControl(live, props.message.type) && <Tell to={live.connection} {...props} />;
}
