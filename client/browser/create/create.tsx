import type { ComponentChildren } from "preact";
import { createSession } from "../../connection/api.ts";
import { loadProfile, saveTicket } from "../memory.ts";
import { Page } from "../parts/page.tsx";
import { defaultChoices, type MatchChoices, requestOf } from "../play/match-request.ts";
import { botLevelFor } from "../play/matchmaking.ts";
import { MAIN_MODE } from "../presentation.ts";
import { go, SERVER } from "../site.ts";
import { MatchForm } from "./match-form.tsx";
import { saveSentFile } from "./sent-files.ts";

export function Create({ drawn }: { drawn?: boolean }): ComponentChildren {
  const first = { ...defaultChoices(MAIN_MODE), botLevel: botLevelFor(loadProfile()) };
  return (
    <Page title="Create a match" narrow>
      <MatchForm first={drawn ? { ...first, map: null } : first} action="Create" onSubmit={create} />
    </Page>
  );
}

async function create(choices: MatchChoices): Promise<void> {
  const request = requestOf(choices);
  const { id, hostToken, warnings } = await createSession(SERVER, request);
  saveTicket(id, { hostToken, warnings, ready: true });
  saveSentFile(id, choices);
  go({ page: request.scenario === undefined ? "play" : "watch", code: id });
}
