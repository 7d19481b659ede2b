import type { ComponentChildren } from "preact";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import { withInvitation } from "../invitations.ts";
import { useLink } from "../site.ts";
import { CopyField } from "./copy-field.tsx";
import { QrCode } from "./qr-code.tsx";

export function Invite({ session: { id: code, invitation } }: { session: SessionInfo }): ComponentChildren {
  const joinLink = withInvitation(useLink({ page: "play", code }), invitation);
  const watchLink = withInvitation(useLink({ page: "watch", code }), invitation);
  return (
    <div class="invite">
      <div class="invite-code">
        <QrCode link={joinLink} />
        <p>
          Scan it, or join with the code <strong class="code">{code}</strong>
        </p>
      </div>
      <CopyField label="Link to play" link={joinLink} />
      <CopyField label="Link to watch" link={watchLink} />
      {invitation && <small>The links and the QR code skip the password. The code alone does not.</small>}
    </div>
  );
}
