import type { Cancel, Clock } from "../../clock.ts";
import { type Cloudflared, type CloudflaredEvent, runCloudflared } from "./cloudflared.ts";

/** What the host should know. */
export type TunnelNews =
  | { type: "open"; url: string }
  /** cloudflared runs, but has yet to connect. */
  | { type: "slow"; url: string | null; cause: string | null }
  /** It has lost its connection, and may get it back under the same address. */
  | { type: "interrupted" }
  /** Its address is gone for good. Another tunnel will be started. */
  | { type: "ended"; cause: string }
  | { type: "missing" };

/** Cloudflare refuses an address that asks for tunnels too often, so the pause doubles. */
const PAUSE_MS = { first: 1000, longest: 60_000 };
const SLOW_AFTER_MS = 20_000;
/** A new tunnel may be unknown for a moment. One that Cloudflare has dropped is tried for ever, unless it is stopped. */
const MAX_UNKNOWN = 5;

/** Keeps a quick tunnel to `target` running. The returned function ends it. */
export function keepTunnel(target: string, clock: Clock, tell: (news: TunnelNews) => void): () => Promise<void> {
  let running: Cloudflared;
  let cancelPause: Cancel | undefined;
  let pauseMs = PAUSE_MS.first;
  let isStopped = false;

  function run(): void {
    const startedAtMs = clock.now();
    let url: string | null = null;
    let cause: string | null = null;
    let isConnected = false;
    let timesUnknown = 0;
    const cancelSlow = clock.after(SLOW_AFTER_MS, () => tell({ type: "slow", url, cause }));

    const heard = (event: CloudflaredEvent): void => {
      if (isStopped) return;
      if (event.type === "address") url ??= event.url;
      else if (event.type === "problem") cause = event.text;
      else if (event.type === "connected" && url && !isConnected) {
        cancelSlow();
        isConnected = true;
        timesUnknown = 0;
        cause = null;
        tell({ type: "open", url });
      } else if (event.type === "disconnected" && isConnected) {
        isConnected = false;
        tell({ type: "interrupted" });
      } else if (event.type === "unknown" && ++timesUnknown === MAX_UNKNOWN) running.stop();
    };

    running = runCloudflared(target, heard);
    void running.ended.then(({ isMissing, how }) => {
      cancelSlow();
      if (isStopped) return;
      if (isMissing) return tell({ type: "missing" });
      if (url && clock.now() - startedAtMs > PAUSE_MS.longest) pauseMs = PAUSE_MS.first;
      cancelPause = clock.after(pauseMs, run);
      pauseMs = Math.min(2 * pauseMs, PAUSE_MS.longest);
      tell({ type: "ended", cause: timesUnknown >= MAX_UNKNOWN ? "Cloudflare no longer knows it" : (cause ?? how) });
    });
  }

  run();
  return async () => {
    isStopped = true;
    cancelPause?.();
    running.stop();
    await running.ended;
  };
}
