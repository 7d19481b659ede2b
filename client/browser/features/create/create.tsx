import type { ComponentChildren } from "preact";
import { createSession } from "../../../connection/api.ts";
import { Page } from "../../components/page.tsx";
import { t } from "../../lib/i18n.ts";
import { MAIN_MODE } from "../../modes/presentation.ts";
import { loadProfile } from "../../state/profile.ts";
import { saveNotes } from "../../state/session-notes.ts";
import { go, SERVER } from "../../state/site.ts";
import { botLevelFor } from "../matchmaking/matchmaking.ts";
import { MatchForm } from "./match-form.tsx";
import { defaultChoices, type MatchChoices, requestOf } from "./match-request.ts";
import { saveSentFile } from "./sent-files.ts";

export function Create({ drawn }: { drawn?: boolean }): ComponentChildren {
  const first = { ...defaultChoices(MAIN_MODE), botLevel: botLevelFor(loadProfile()) };
  return (
    <Page title={t("Create a match")} narrow>
      <MatchForm first={drawn ? { ...first, map: null } : first} action={t("Create")} onSubmit={create} />
    </Page>
  );
}

async function create(choices: MatchChoices): Promise<void> {
  const request = requestOf(choices);
  const { id, hostToken, warnings } = await createSession(SERVER, request);
  saveNotes(id, { hostToken, warnings, ready: true });
  saveSentFile(id, choices);
  go({ page: request.scenario === undefined ? "play" : "watch", code: id });
}
