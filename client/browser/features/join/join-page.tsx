import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SessionSummary } from "../../../../shared/protocol/api.ts";
import { hasClass, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import { getRules, getSession } from "../../../connection/api.ts";
import { NameField } from "../../components/name-field.tsx";
import { Page } from "../../components/page.tsx";
import { PasswordField } from "../../components/password-field.tsx";
import { ReturnLink } from "../../components/return-link.tsx";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { nameProblem } from "../../lib/words.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import { loadInvitation } from "../../state/invitations.ts";
import { useProfile } from "../../state/profile.ts";
import { usePoll } from "../../state/query.ts";
import { loadClass, saveNotes } from "../../state/session-notes.ts";
import { SERVER } from "../../state/site.ts";
import { Blurb } from "../help/blurb.tsx";
import { Keys } from "../help/keys.tsx";
import { ClassPicker, useClass } from "./class-picker.tsx";
import { codeOf } from "./entry.ts";
import { FirstHero } from "./on-demand.ts";
import { OtherSeats } from "./other-seats.tsx";

interface Props {
  session: SessionSummary;
  rules: Ruleset;
  problem: string | null;
  /** The password of the last try, which need not be typed again if only the name was refused. */
  tried?: string;
  onReady(password?: string): void;
}

/** The page that a join link opens. A name and a class are already chosen, so one press of Enter joins. */
export function JoinPage({ problem: refusal, tried = "", onReady, ...first }: Props): ComponentChildren {
  const { id: code } = first.session;
  // The host may change the game while this page is open.
  const ask = useCallback(() => {
    const asking = Promise.all([getSession(SERVER, code), getRules(SERVER, code)]);
    // Trying to enter a session that has ended leads to the page that says so.
    asking.catch((error) => codeOf(error) === "unknown-session" && onReady());
    return asking;
  }, [code]);
  const [session, rules] = usePoll(ask).answer ?? [first.session, first.rules];
  const [profile, changeProfile] = useProfile();
  const [heroClass, chooseClass] = useClass(code, rules);
  const [problem, setProblem] = useState(() => (hasClass(rules, loadClass(code)) ? refusal : null));
  const [password, setPassword] = useState(tried);
  const joinButton = useRef<HTMLButtonElement>(null);
  // On a phone, the reason for a refusal would otherwise be out of sight.
  useLayoutEffect(() => joinButton.current?.focus({ preventScroll: !refusal }), []);
  const { mode, players, seats } = session;
  const asksPassword = session.hasPassword && !loadInvitation(code);
  const lostClass = !hasClass(rules, loadClass(code));

  const submit = (event: Event): void => {
    event.preventDefault();
    const mistake = nameProblem(profile.name);
    setProblem(mistake);
    if (mistake) return;
    saveNotes(code, { ready: true, class: heroClass });
    onReady(password || undefined);
  };
  return (
    <Page title={PRESENTATIONS[mode].invitation}>
      <Blurb {...session} rulesName={rules.name.toLowerCase() === mode ? null : rules.name} />
      <form class="stack" onSubmit={submit}>
        {session.from ? (
          <FirstHero session={session} rules={rules} />
        ) : (
          <ClassPicker rules={rules} chosen={heroClass} onChoose={chooseClass} />
        )}
        <div class="ways-in centred">
          {asksPassword && <PasswordField password={password} onChange={setPassword} />}
          <div class="inline-form">
            <NameField name={profile.name} onChange={(name) => changeProfile({ name })} />
            <button ref={joinButton} type="submit" class="button primary large">
              {t("Join")}
            </button>
          </div>
          <Problem
            text={
              problem ??
              (lostClass ? t("The game has changed, and the class that you chose is no longer in it.") : null)
            }
          />
          {players >= seats && <p class="faint">{t("Every seat is taken. You can watch, and queue for the next.")}</p>}
          <OtherSeats code={code} onChosen={() => onReady()} />
          <ReturnLink code={code} />
          <Keys game={{ mode, rules }} />
          <a href={hashOf({ page: "watch", code })}>{t("Just watch")}</a>
        </div>
      </form>
    </Page>
  );
}
