import type { FileKind } from "../../../shared/protocol/messages.ts";
import type { Clock } from "../../clock.ts";
import { TokenBucket } from "../../fairness/token-bucket.ts";
import type { Limits } from "../../limits.ts";
import type { Announcer } from "../announcer.ts";
import type { Chat } from "../chat.ts";
import type { Cups } from "../cup/cups.ts";
import { newGuard } from "../guard.ts";
import type { NameFilter } from "../name-filter.ts";
import { changedOptions } from "../options/request.ts";
import type { ViewerMessage } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { People } from "../seats/people.ts";
import type { Seating } from "../seats/seating.ts";
import type { Series } from "../series/series.ts";
import type { SessionOptions, SessionState } from "../state.ts";
import type { Moderation } from "./moderation.ts";

/** Each change sets a match up, and sends it to every viewer. */
const CHANGES = { perSecond: 1, burst: 20 };

interface Deps {
  clock: Clock;
  limits: Limits;
  people: People;
  seating: Seating;
  series: Series;
  cups: Cups;
  chat: Chat;
  moderation: Moderation;
  announcer: Announcer;
  names: NameFilter;
  requireRoom(options: SessionOptions): void;
}

/** Changes what a session plays, between its matches. A change that is refused leaves everything as it was. */
export class Configuration {
  private readonly state: SessionState;
  private readonly deps: Deps;
  private readonly changes: TokenBucket;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
    this.changes = new TokenBucket(CHANGES.perSecond, CHANGES.burst, deps.clock.now());
  }

  change(message: Extract<ViewerMessage, { type: "configure" }>): void {
    const { state } = this;
    const { clock, limits, people, seating, series, cups, chat, moderation, announcer } = this.deps;
    const { type: _type, id: _id, files = {}, password, proof, ...changes } = message;
    series.requireNoMatch();
    if (!this.changes.spend(clock.now())) throw new Refusal("rate-limit", "Too many changes. Wait a moment.");
    if ("code" in files) throw new Refusal(files.code, files.message);
    // The gateway has taken every file's text out, and left only the nulls.
    const options = changedOptions(state, { ...(changes as Omit<typeof changes, FileKind>), ...files }, limits);
    this.deps.names.requireAllowedGame(options);
    this.deps.requireRoom(options);
    const keptGuard = password === undefined ? state.guard : null;
    const guard = proof ? newGuard(proof) : keptGuard;
    if (guard) options.matchmade = false;
    const before = { options: state.options, guard: state.guard };
    announcer.holdUntilStored();
    series.openLobby(options, guard);
    seating.refit(before.options.setup.teams);
    // Everybody who comes sees the totals, and those so far are the results of matches that were not for strangers.
    if (isOpenToAll({ options, guard }) && !isOpenToAll(before)) {
      seating.clearTotals();
      people.clearTotals();
      if (state.cup?.played) cups.end();
    }
    if (changes.cup) cups.prepare(changes.cup);
    else if (changes.cup === null) cups.end();
    if (changes.autoStart) series.start(changes.countdown === true);
    announcer.announceSoon();
    if (guard && guard !== before.guard) moderation.dismissUnlisted();
    const admitsOthers = before.guard ? guard !== before.guard : options.public && !before.options.public;
    if (admitsOthers) chat.keepFromNewcomers();
  }
}

function isOpenToAll({ options, guard }: Pick<SessionState, "options" | "guard">): boolean {
  return options.public && !guard;
}
