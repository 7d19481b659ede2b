import { createSession } from "../../../connection/api.ts";
import { loadProfile } from "../../state/profile.ts";
import { saveNotes } from "../../state/session-notes.ts";
import { go, SERVER } from "../../state/site.ts";
import { gathering } from "./matchmaking.ts";

/** Opens a cup as a shared screen. The first gamepad to sit is its host. */
export async function openSofaCup(): Promise<void> {
  const { id, hostToken } = await createSession(SERVER, gathering({ mode: "arena", cup: 3 }, loadProfile()));
  saveNotes(id, { hostToken });
  go({ page: "tv", code: id });
}
