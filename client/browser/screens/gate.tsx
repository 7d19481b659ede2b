import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SessionSummary } from "../../../shared/protocol/api.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { saveTicket } from "../memory.ts";
import { Blurb } from "../parts/blurb.tsx";
import { ClassPicker, useClass } from "../parts/class-picker.tsx";
import { Keys } from "../parts/how-to-play.tsx";
import { NameField, useProfile } from "../parts/name-field.tsx";
import { OtherSeats } from "../parts/other-seats.tsx";
import { Page } from "../parts/page.tsx";
import { PasswordField } from "../parts/password-field.tsx";
import { Problem } from "../parts/trouble.tsx";
import { PRESENTATIONS } from "../presentation.ts";
import { hashOf } from "../routes.ts";
import { nameProblem } from "../words.ts";

interface Props {
  session: SessionSummary;
  rules: Ruleset;
  problem: string | null;
  asksPassword: boolean;
  /** The password of the last try, which need not be typed again if only the name was refused. */
  tried?: string;
  onReady(password?: string): void;
}

/** The page that a join link opens. A name and a class are already chosen, so one press of Enter joins. */
export function Gate({
  session,
  rules,
  problem: refusal,
  asksPassword,
  tried = "",
  onReady,
}: Props): ComponentChildren {
  const [profile, changeProfile] = useProfile();
  const [heroClass, chooseClass] = useClass(session.id);
  const [problem, setProblem] = useState(refusal);
  const [password, setPassword] = useState(tried);
  const joinButton = useRef<HTMLButtonElement>(null);
  // On a phone, the reason for a refusal would otherwise be out of sight.
  useLayoutEffect(() => joinButton.current?.focus({ preventScroll: !refusal }), []);
  const { id: code, mode, players, seats } = session;

  const submit = (event: Event): void => {
    event.preventDefault();
    const mistake = nameProblem(profile.name);
    setProblem(mistake);
    if (mistake) return;
    saveTicket(code, { ready: true });
    onReady(password || undefined);
  };
  return (
    <Page title={PRESENTATIONS[mode].invitation}>
      <Blurb {...session} rulesName={rules.name === PRESENTATIONS[mode].title ? null : rules.name} />
      <form class="stack" onSubmit={submit}>
        <ClassPicker rules={rules} chosen={heroClass} onChoose={chooseClass} />
        <div class="ways-in centred">
          {asksPassword && <PasswordField password={password} onChange={setPassword} />}
          <div class="inline-form">
            <NameField name={profile.name} onChange={(name) => changeProfile({ name })} />
            <button ref={joinButton} type="submit" class="button primary large">
              Join
            </button>
          </div>
          <Problem text={problem} />
          {players >= seats && <p class="faint">Every seat is taken. You can watch, and queue for the next.</p>}
          <OtherSeats code={code} onChosen={() => onReady()} />
          <Keys game={{ mode, rules }} />
          <a href={hashOf({ page: "watch", code })}>Just watch</a>
        </div>
      </form>
    </Page>
  );
}
