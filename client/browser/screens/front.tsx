import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { objectiveAfter } from "../../../shared/protocol/rotation.ts";
import { createSession, getContent, listSessions } from "../../connection/api.ts";
import { LanguageSwitch } from "../components/language-switch.tsx";
import { NameField } from "../components/name-field.tsx";
import { Credits, useTitle } from "../components/page.tsx";
import { Problem } from "../components/status.tsx";
import { ControlsButton } from "../features/help/controls-button.tsx";
import { HowToPlay } from "../features/help/on-demand.ts";
import { ClassPicker } from "../features/join/class-picker.tsx";
import { LadderLinks } from "../features/ladder/links.tsx";
import { expectLobby } from "../features/lobby/on-demand.ts";
import { loadLastObjective } from "../features/matchmaking/last-objective.ts";
import { LiveSessions, RecentMatches } from "../features/matchmaking/listings.tsx";
import { gathering, matchForPlay, sessionToPlay } from "../features/matchmaking/matchmaking.ts";
import { openSofaCup } from "../features/matchmaking/sofa-cup.ts";
import { t } from "../lib/i18n.ts";
import { codeIn } from "../lib/routes.ts";
import { messageOf, nameProblem } from "../lib/words.ts";
import { Diorama } from "../modes/arena/diorama.tsx";
import { MAIN_OBJECTIVE } from "../modes/arena/looks.ts";
import { type Gathering, gatherings, MAIN_GAME, MAIN_MODE } from "../modes/presentation.ts";
import { ownSeat } from "../state/identity.ts";
import { takeInvitation } from "../state/invitations.ts";
import { type Profile, useProfile } from "../state/profile.ts";
import { loadNotes, saveNotes } from "../state/session-notes.ts";
import { go, SERVER } from "../state/site.ts";

export function Front(): ComponentChildren {
  const [profile, changeProfile] = useProfile();
  const [helping, setHelping] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { rules, defaults } = MAIN_GAME;
  useTitle("");

  const tryToEnter = (enter: () => Promise<void>): void => {
    const mistake = nameProblem(profile.name);
    setProblem(mistake);
    if (mistake) return;
    setBusy(true);
    enter().catch((error) => {
      setBusy(false);
      setProblem(messageOf(error));
    });
  };
  const play = (event: Event): void => {
    event.preventDefault();
    tryToEnter(() => quickPlay(profile));
  };
  return (
    <div class="page front">
      <main>
        <div class="masthead">
          <div class="pitch">
            <h1 class="logo">Tilefray</h1>
            <p class="tagline">{MAIN_OBJECTIVE.frontPage?.tagline}</p>
          </div>
          <Diorama />
          <div class="ways-in">
            <form class="inline-form" onSubmit={play}>
              <NameField name={profile.name} onChange={(name) => changeProfile({ name })} />
              <button type="submit" class="button primary large" disabled={busy}>
                {t({ message: "Play", comment: "The main button: start playing at once" })}
              </button>
            </form>
            <Problem text={problem} />
            <fieldset class="field gatherings" disabled={busy}>
              <legend>
                {t({ message: "Or gather your friends for", comment: "Above buttons that each name a game" })}
              </legend>
              {gatherings().map(([title, game]) => (
                <button
                  key={title}
                  type="button"
                  class="button"
                  onClick={() => tryToEnter(() => gather(game, profile))}
                >
                  {title}
                </button>
              ))}
            </fieldset>
            <div class="other-ways">
              <a class="button" href="#/create">
                {t("Create a match")}
              </a>
              <JoinByCode />
            </div>
          </div>
        </div>
        <ClassPicker rules={rules} chosen={profile.class} onChoose={(chosen) => changeProfile({ class: chosen })} />
        <nav class="actions" aria-label={t("More")}>
          <button type="button" class="link" onClick={() => setHelping(true)}>
            {t("How to play")}
          </button>
          <ControlsButton class="link" />
          <button type="button" class="link" onClick={() => tryToEnter(openSofaCup)}>
            {t("Share one screen with gamepads")}
          </button>
          <a href="#/daily">{t("Today's dungeon")}</a>
          <LadderLinks />
          <a href="#/editor">{t("Draw a map")}</a>
          <a href="#/tv">{t("Show matches on a TV")}</a>
          <a href="#/replay">{t("Open a replay file")}</a>
          <LanguageSwitch />
        </nav>
        <div class="columns">
          <LiveSessions />
          <RecentMatches />
        </div>
        {helping && (
          <HowToPlay game={{ mode: MAIN_MODE, rules }} tickRate={defaults.tickRate} onClose={() => setHelping(false)} />
        )}
      </main>
      <Credits />
    </div>
  );
}

export async function quickPlay(profile: Profile): Promise<void> {
  const [listed, content] = await Promise.all([listSessions(SERVER), getContent(SERVER)]);
  const sessions = listed.filter(({ id }) => !loadNotes(id).kicked);
  const last = loadLastObjective();
  const next = objectiveAfter(content, last);
  const player = last ? profile : { ...profile, onlyObjective: next.name };
  const open = sessionToPlay(sessions, player, (code) => ownSeat(code) !== undefined);
  const { id, ...hosting } = open ? { id: open.id } : await createSession(SERVER, matchForPlay(profile, next));
  saveNotes(id, { ...hosting, ready: true, byPlay: true });
  go({ page: "play", code: id });
}

async function gather(game: Gathering, profile: Profile): Promise<void> {
  expectLobby();
  const { id, hostToken } = await createSession(SERVER, gathering(game, profile));
  saveNotes(id, { hostToken, ready: true });
  go({ page: "play", code: id });
}

function JoinByCode(): ComponentChildren {
  const [typed, setTyped] = useState("");
  const join = (event: Event): void => {
    event.preventDefault();
    const code = codeIn(takeInvitation(typed));
    if (code) go({ page: "play", code });
  };
  return (
    <form class="inline-form" onSubmit={join}>
      <input
        required
        dir="auto"
        aria-label={t("Join code")}
        placeholder={t({ message: "Code", comment: "In the narrow field for a join code" })}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("Join")}
      </button>
    </form>
  );
}
