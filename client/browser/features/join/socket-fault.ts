import { requestJson, TilefrayError } from "../../../connection/api.ts";
import { SERVER } from "../../state/site.ts";

const PATIENCE_MS = 3000;

/**
 * Rejects with the error of a connection that never opened, or with a truer one. A browser is not told why a socket
 * failed, so the server is asked: by POST, since only then does a browser send its Origin, as it does for a socket.
 */
export async function explainSocketFault(error: unknown, code: string): Promise<never> {
  if (!isUnreachable(error)) throw error;
  const asking = { method: "POST", signal: AbortSignal.timeout(PATIENCE_MS) };
  const answer = await requestJson(SERVER, `ws/${encodeURIComponent(code)}`, asking).catch((refusal) => refusal);
  throw answer instanceof TilefrayError && !isUnreachable(answer) ? answer : error;
}

function isUnreachable(error: unknown): boolean {
  return error instanceof TilefrayError && error.code === "unreachable";
}
