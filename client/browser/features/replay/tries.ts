import type { Replay } from "../../../../shared/formats/replay.ts";
import type { CreatedSession } from "../../../../shared/protocol/api.ts";
import { momentOf } from "../../../../shared/protocol/moment.ts";
import { createSession } from "../../../connection/api.ts";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { loadProfile, saveProfile } from "../../state/profile.ts";
import { saveNotes } from "../../state/session-notes.ts";
import { go, SERVER } from "../../state/site.ts";
import { codeOf } from "../join/entry.ts";
import type { ReplaySource } from "./share.tsx";

/** Stands for the match's id in the address of a replay that came from a file. */
export const A_FILE = "-";

export interface TryRequest {
  tick: number;
  hero: number;
  /** Waits in a lobby, so that the link can be sent first. */
  withFriends?: boolean;
}

/** Makes a session that goes on from a moment of the replay, and goes there. */
export async function startTry(replay: Replay, source: ReplaySource | undefined, request: TryRequest): Promise<void> {
  const { id, hostToken } = await createTry(replay, source, request);
  const { tick, hero } = request;
  const matchId = source?.matchId ?? A_FILE;
  const fromReplay = hashOf({ page: "replay", matchId, tick, hero, offer: "look", pass: source?.pass.replayPass });
  // So the browser's Back leads to this moment too.
  history.replaceState(null, "", fromReplay);
  // A visitor who has only followed a link keeps the name that is made up for them here.
  saveProfile(loadProfile());
  saveNotes(id, { hostToken, ready: true, fromReplay });
  go({ page: "play", code: id });
}

async function createTry(
  replay: Replay,
  source: ReplaySource | undefined,
  { tick, hero, withFriends }: TryRequest,
): Promise<CreatedSession> {
  const autoStart = !withFriends;
  try {
    if (source)
      return await createSession(SERVER, { from: { match: source.matchId, tick, hero }, autoStart }, source.pass);
  } catch (error) {
    // `tilefray replay` serves one file, and has none of the API's other routes.
    if (codeOf(error) === "not-found")
      throw new Error(t("This only shows a replay. To play from it, go to a Tilefray server and open the file there."));
    // The replay has expired since it was fetched, but the page still has all of it.
    if (codeOf(error) !== "unknown-match") throw error;
  }
  return createSession(SERVER, {
    from: { ...momentOf(replay, tick), hero },
    tickRate: replay.match.tickRate,
    autoStart,
  });
}
