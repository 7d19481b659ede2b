import type { ComponentChildren } from "preact";
import type { ClientMessage, HostControl } from "../../../shared/protocol/messages.ts";
import { useSession } from "../state/store.ts";

interface Props {
  message: ClientMessage;
  /** Whom it concerns, for those who cannot see the row that it is in. */
  about?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A small button that sends one message. */
export function SendButton({ message, about, disabled, children }: Props): ComponentChildren {
  const { connection } = useSession();
  return (
    <button type="button" class="button small" disabled={disabled} onClick={() => connection.send(message)}>
      {children}
      {about && <span class="unseen"> {about}</span>}
    </button>
  );
}

/** The button for one of the host's controls. It is there only for somebody who may use it. */
export function HostButton(props: Props & { message: HostControl }): ComponentChildren {
  return useSession().may(props.message.type) && <SendButton {...props} />;
}
