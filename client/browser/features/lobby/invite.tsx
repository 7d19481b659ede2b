import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { CopyField } from "../../components/copy-field.tsx";
import { QrCode } from "../../components/qr-code.tsx";
import { rich, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { withInvitation } from "../../state/invitations.ts";
import { isLocal, linkTo, useAddress } from "../../state/links.ts";
import { useSession, useStore } from "../../state/store.ts";
import { whyNoSeat } from "../matchmaking/matchmaking.ts";

export function Invite({ session }: { session: SessionInfo }): ComponentChildren {
  const { id: code, invitation } = session;
  const [isAsked, setAsked] = useState(false);
  // Most guests never show it to anybody, so they are spared its encoder.
  const hasQrCode = useSession().isHost || isAsked;
  const noSeat = whyNoSeat(session);
  const { base, networks, choose } = useAddress();
  const joinLink = withInvitation(linkTo({ page: "play", code }, base), invitation);
  const watchLink = withInvitation(linkTo({ page: "watch", code }, base), invitation);
  const shown = {
    code: <strong class="code">{code}</strong>,
  };
  return (
    <div class="invite">
      <div class="invite-code">
        {hasQrCode ? (
          <QrCode link={joinLink} />
        ) : (
          <button type="button" class="button" onClick={() => setAsked(true)}>
            {t("QR code")}
          </button>
        )}
        <p>
          {hasQrCode
            ? rich("Scan it, or join with the code {code}", shown)
            : rich("Friends can join with the code {code}", shown)}
          {noSeat && (
            <small>
              {noSeat} {t("A newcomer can only watch.")}
            </small>
          )}
        </p>
      </div>
      {isLocal(joinLink) && (
        <small>
          <b>{t("Only this computer can open this address.")}</b>{" "}
          {t("To let friends in, start Tilefray with --host 0.0.0.0.")}
        </small>
      )}
      <CopyField label={t("Link to play")} link={joinLink} />
      <CopyField label={t("Link to watch")} link={watchLink} />
      {useStore().firstPads.value && (
        <a class="button" href={hashOf({ page: "tv", code })}>
          {t("Share one screen with gamepads")}
        </a>
      )}
      {networks.length > 1 && (
        <label class="field">
          <span>{t("Trouble? Try another network")}</span>
          <select dir="ltr" value={base} onChange={(event) => choose(event.currentTarget.value)}>
            {networks.map(({ adapter, url }) => (
              <option key={url} value={url}>
                {new URL(url).hostname} ({adapter})
              </option>
            ))}
          </select>
        </label>
      )}
      {invitation && <small>{t("The links and the QR code skip the password. The code alone does not.")}</small>}
    </div>
  );
}
