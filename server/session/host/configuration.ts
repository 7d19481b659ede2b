import type { FileKind } from "../../../shared/protocol/messages.ts";
import type { Clock } from "../../clock.ts";
import { TokenBucket } from "../../fairness/token-bucket.ts";
import type { Limits } from "../../limits.ts";
import { NoRoom } from "../../running/capacity.ts";
import type { Announcer } from "../announcer.ts";
import { newGuard } from "../guard.ts";
import { changedOptions } from "../options/request.ts";
import type { ViewerMessage } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { Seating } from "../seats/seating.ts";
import type { Series } from "../series/series.ts";
import type { SessionOptions, SessionState } from "../state.ts";

/** Each change deals a match, and sends it to every viewer. */
const CHANGES = { perSecond: 1, burst: 20 };

interface Needs {
  clock: Clock;
  limits: Limits;
  seating: Seating;
  series: Series;
  announcer: Announcer;
  requireRoom(options: SessionOptions): void;
}

/** Changes what a session plays, between its matches. A change that is refused leaves everything as it was. */
export class Configuration {
  private readonly state: SessionState;
  private readonly needs: Needs;
  private readonly changes: TokenBucket;

  constructor(state: SessionState, needs: Needs) {
    this.state = state;
    this.needs = needs;
    this.changes = new TokenBucket(CHANGES.perSecond, CHANGES.burst, needs.clock.now());
  }

  change(message: Extract<ViewerMessage, { type: "configure" }>): void {
    const { state } = this;
    const { clock, limits, seating, series, announcer } = this.needs;
    const { type: _type, files = {}, password, proof, ...changes } = message;
    series.requireNoMatch();
    if (!this.changes.spend(clock.now())) throw new Refusal("rate-limit", "Too many changes. Wait a moment.");
    if ("code" in files) throw new Refusal(files.code, files.message);
    // The gateway has taken every file's text out, and left only the nulls.
    const options = changedOptions(state, { ...(changes as Omit<typeof changes, FileKind>), ...files }, limits);
    this.requireRoom(options);
    const keptGuard = password === undefined ? state.guard : null;
    const guard = proof ? newGuard(proof) : keptGuard;
    if (guard) options.matchmade = false;
    const teamsBefore = state.options.setup.teams;
    announcer.holdUntilStored();
    series.openLobby(options, guard);
    seating.refit(teamsBefore);
    if (changes.autoStart) series.start();
    announcer.announceSoon();
  }

  private requireRoom(options: SessionOptions): void {
    try {
      this.needs.requireRoom(options);
    } catch (error) {
      throw error instanceof NoRoom ? new Refusal("not-allowed", error.message) : error;
    }
  }
}
