// A tunnel's address changes, and what a browser stores belongs to one address. These are the parts of the page that
// tell of a change, and that bring a player across it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getReturnCode, redeemReturnCode } from "../../../connection/transfer.ts";
import { CopyField } from "../../components/copy-field.tsx";
import { Page } from "../../components/page.tsx";
import { Problem } from "../../components/status.tsx";
import { rich, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { messageOf } from "../../lib/words.ts";
import { loadKey } from "../../state/identity.ts";
import { loadInvitation, withInvitation } from "../../state/invitations.ts";
import { useAnswer } from "../../state/query.ts";
import { useFreshAddress } from "../../state/sharing.ts";
import { SERVER } from "../../state/site.ts";
import { useSession, useStore } from "../../state/store.ts";
import { hasPlayed, type Known, lookUp, ownIdentity, ReplacementWarning } from "./carry.tsx";
import { replacePlayer } from "./replace-player.ts";

/** Most connections are back sooner, and then there is nothing to explain. */
const LOST_AFTER_MS = 5000;

function useReturnCode() {
  return useAnswer(async () => (await getReturnCode(SERVER, ownIdentity())).replace(/.{4}(?!$)/g, "$&-"));
}

/** Shown only to those whose address will change. */
export function ReturnCode(): ComponentChildren {
  return useStore().serverInfo.value.answer?.sharing?.viaTunnel && <ReturnCodePanel />;
}

function ReturnCodePanel(): ComponentChildren {
  const { answer: code, problem } = useReturnCode();
  return (
    <section class="panel return-code" aria-label={t("Coming back")}>
      <p>
        {rich(
          "Next time this game will have another address. Note your code, and enter it there under <b>Played here before?</b> to keep your name, rating and matches. Whoever has it can play as you.",
          { b: <b /> },
        )}
      </p>
      {code && <CopyField label={t("Your return code")} link={code} />}
      <Problem text={problem ?? null} />
    </section>
  );
}

/** In a session, it tells the host that the address has changed, and a friend what to do about it. */
export function AddressNotice(): ComponentChildren {
  return useStore().serverInfo.value.answer?.sharing?.viaTunnel ? <FriendsNotice /> : <HostsNotice />;
}

function FriendsNotice(): ComponentChildren {
  // The code is fetched now, because it cannot be once it is needed.
  const { answer: code } = useReturnCode();
  const isOpen = useSession().status === "open";
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    setLost(false);
    if (isOpen) return;
    const timer = setTimeout(() => setLost(true), LOST_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  if (!isLost) return null;
  return (
    <div class="card address-notice" role="alert">
      <p>{t("The game may have moved to another address. Ask your host for the new link.")}</p>
      {code && (
        <>
          <p>{rich("There, press <b>Played here before?</b> and enter this to get your seat back.", { b: <b /> })}</p>
          <CopyField label={t("Your return code")} link={code} />
        </>
      )}
    </div>
  );
}

function HostsNotice(): ComponentChildren {
  useFreshAddress();
  const address = useStore().serverInfo.value.answer?.publicUrl ?? null;
  const { session, status } = useSession();
  const [seen, setSeen] = useState(address);
  // The tunnel's first address is no change.
  useEffect(() => setSeen((earlier) => earlier ?? address), [address]);
  const [isOutageSeen, setOutageSeen] = useState(false);
  useEffect(() => setOutageSeen(false), [address]);
  if (status !== "open" || (address ? (seen ?? address) === address : isOutageSeen)) return null;
  return (
    <div class="card address-notice" role="alert">
      {address ? (
        <>
          <p>{t("The game's address on the internet has changed. Send your friends the new link.")}</p>
          <CopyField
            label={t("New link to play")}
            link={withInvitation(address + hashOf({ page: "play", code: session.id }), session.invitation)}
          />
        </>
      ) : (
        <p>
          {t(
            "The tunnel is not open, so friends on the internet cannot get in just now. The server is trying to open it.",
          )}
        </p>
      )}
      <button type="button" class="button small" onClick={() => (address ? setSeen(address) : setOutageSeen(true))}>
        {t("Got it")}
      </button>
    </div>
  );
}

export function ReturnPage({ session }: { session?: string }): ComponentChildren {
  const [code, setCode] = useState("");
  const [replaced, setReplaced] = useState<Known | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const next = hashOf(session ? { page: "play", code: session } : { page: "front" });

  const comeBack = async (): Promise<void> => {
    const returning = await redeemReturnCode(SERVER, code);
    // It was kept for the player who is about to be replaced, and would go with them.
    const invitation = (session && loadInvitation(session)) || null;
    if (returning.key !== loadKey()) {
      const present = await lookUp(ownIdentity());
      if (hasPlayed(present) && !replaced) return setReplaced(present);
      await replacePlayer(returning, { liveOn: true });
    }
    location.replace(withInvitation(next, invitation));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    setBusy(true);
    setProblem(null);
    comeBack()
      .catch((error) => setProblem(messageOf(error)))
      .finally(() => setBusy(false));
  };
  return (
    <Page title={t("Played here before?")} narrow>
      <form class="card stack" onSubmit={submit}>
        <p>
          {t("Enter the return code that you were shown last time, and you have your name, rating and matches again.")}
        </p>
        <label class="field">
          <span>{t("Your return code")}</span>
          <input
            required
            dir="ltr"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            placeholder="XXXX-XXXX-XXXX"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        {replaced && <ReplacementWarning present={replaced} />}
        <Problem text={problem} />
        <div class="actions">
          <button type="submit" class="button primary" disabled={isBusy}>
            {replaced ? t("Replace that player") : t("That is me")}
          </button>
          <a class="button" href={next}>
            {t("Go on without it")}
          </a>
        </div>
      </form>
    </Page>
  );
}
