import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type PersonalPage, TRANSFER_MINUTES } from "../../../../shared/protocol/api.ts";
import { getPersonalPage } from "../../../connection/api.ts";
import { type Identity, offerIdentity, peekIdentity, takeIdentity } from "../../../connection/transfer.ts";
import { CopyField } from "../../components/copy-field.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Page } from "../../components/page.tsx";
import { QrCode } from "../../components/qr-code.tsx";
import { ErrorPage, Problem, Waiting } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { isolated, messageOf } from "../../lib/words.ts";
import { loadKey } from "../../state/identity.ts";
import { useLink } from "../../state/links.ts";
import { loadProfile } from "../../state/profile.ts";
import { useAnswer } from "../../state/query.ts";
import { SERVER } from "../../state/site.ts";
import { replacePlayer } from "./replace-player.ts";

export type Known = Identity & PersonalPage;

/** On the device that has the identity. */
export function CarryDialog({ onClose }: { onClose(): void }): ComponentChildren {
  const { answer: ticket, problem } = useAnswer(() => offerIdentity(SERVER, ownIdentity()));
  const link = useLink({ page: "carry", ticket: ticket ?? "" });
  return (
    <Dialog title={t("Play on another device")} onClose={onClose}>
      <Problem text={problem ?? null} />
      {ticket && (
        <div class="invite carry">
          <QrCode link={link} />
          <p>
            {t(
              "Scan this on the other device, or open the link there. It works once, within {minutes, plural, one {# minute} other {# minutes}}. Show it to nobody: whoever opens it can play as you.",
              { minutes: TRANSFER_MINUTES },
            )}
          </p>
          <CopyField label={t("Link for your other device")} link={link} />
        </div>
      )}
    </Dialog>
  );
}

/** On the device that opens the link. Nothing changes, and the link stays good, until its user agrees. */
export function Arrival({ ticket }: { ticket: string }): ComponentChildren {
  const { answer, problem } = useAnswer(async () => {
    const carried = await peekIdentity(SERVER, ticket);
    return Promise.all([lookUp(carried), lookUp(ownIdentity())]);
  });
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  if (problem) return <ErrorPage title={t("This link does not work")} text={problem} />;
  if (!answer) return <Waiting text={t("Opening the link…")} />;
  const [carried, present] = answer;
  // The link is a secret, so it should not stay in the tab's history.
  const leave = (): void => location.replace(hashOf({ page: "me" }));
  const fail = (error: unknown): void => {
    setBusy(false);
    setFailure(messageOf(error));
  };
  const accept = async (): Promise<void> => {
    setBusy(true);
    await takeIdentity(SERVER, ticket);
    await replacePlayer(carried, { liveOn: true });
    leave();
  };
  if (carried.key === present.key) {
    return <ErrorPage title={t("That is you already")} text={t("Open this link on the other device.")} />;
  }
  return (
    <Page title={t("Play here as this player?")} narrow>
      <div class="card arrival">
        <h2>{describe(carried)}</h2>
        <p>
          {t("Go on only if you made this link yourself. Whoever made it can see the matches that you play with it.")}
        </p>
        {hasPlayed(present) && <ReplacementWarning present={present} />}
        <Problem text={failure} />
        <div class="actions">
          <button type="button" class="button primary" disabled={isBusy} onClick={() => accept().catch(fail)}>
            {t("Yes, that is me")}
          </button>
          <button type="button" class="button" disabled={isBusy} onClick={leave}>
            {t("No, change nothing")}
          </button>
        </div>
      </div>
    </Page>
  );
}

export function ReplacementWarning({ present }: { present: Known }): ComponentChildren {
  return (
    <p class="problem">
      {t(
        "This replaces {player}, who plays in this browser now. Unless that player is on another device too, their rating and matches will be out of reach for good.",
        { player: describe(present) },
      )}
    </p>
  );
}

export function ownIdentity(): Identity {
  return { key: loadKey(), name: loadProfile().name };
}

export async function lookUp(identity: Identity): Promise<Known> {
  return { ...identity, ...(await getPersonalPage(SERVER, identity.key)) };
}

export function hasPlayed({ entry, matches }: Known): boolean {
  return entry !== null || matches.length > 0;
}

function describe({ name, entry }: Known): string {
  return entry ? t("{name} (rating {rating})", { name: isolated(name), rating: entry.rating }) : isolated(name);
}
