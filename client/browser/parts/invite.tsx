import type { ComponentChildren } from "preact";
import { useLink } from "../site.ts";
import { CopyField } from "./copy-field.tsx";
import { QrCode } from "./qr-code.tsx";

export function Invite({ code }: { code: string }): ComponentChildren {
  const joinLink = useLink({ page: "play", code });
  const watchLink = useLink({ page: "watch", code });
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
    </div>
  );
}
