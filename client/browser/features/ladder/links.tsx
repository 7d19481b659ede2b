import type { ComponentChildren } from "preact";
import { getServerInfo } from "../../../connection/api.ts";
import { hashOf } from "../../lib/routes.ts";
import { SERVER } from "../../state/site.ts";
import { useAnswer } from "../../state/use-answer.ts";

/** True until the server says otherwise. */
export function useHasLadder(): boolean {
  return useAnswer(() => getServerInfo(SERVER)).answer?.ladder ?? true;
}

export function LadderLinks(): ComponentChildren {
  return (
    <>
      {useHasLadder() && <a href={hashOf({ page: "ladder" })}>Leaderboard</a>}
      <a href={hashOf({ page: "me" })}>My page</a>
    </>
  );
}
