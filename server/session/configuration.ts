import { createWorld } from "../../shared/match/create.ts";
import type { FileKind } from "../../shared/protocol/messages.ts";
import type { Clock } from "../clock.ts";
import { type Limits, limitNote } from "../limits.ts";
import { TokenBucket } from "../token-bucket.ts";
import { newGuard } from "./guard.ts";
import type { ViewerMessage } from "./ports.ts";
import { Refusal } from "./refusal.ts";
import { changedOptions } from "./request.ts";
import type { Seating } from "./seating.ts";
import type { Series } from "./series.ts";
import type { SessionOptions, SessionState } from "./state.ts";

/** Each change reads files and makes a world, which takes time from every session of the node. */
const CHANGES = { perSecond: 1, burst: 20 };

interface Needs {
  clock: Clock;
  limits: Limits;
  seating: Seating;
  series: Series;
}

/** Changes what a session plays, between its matches. A change that is refused leaves everything as it was. */
export class Configuration {
  private readonly state: SessionState;
  private readonly needs: Needs;
  private readonly changes: TokenBucket;
  private uploads: Partial<Record<FileKind, string>> = {};

  constructor(state: SessionState, needs: Needs) {
    this.state = state;
    this.needs = needs;
    this.changes = new TokenBucket(CHANGES.perSecond, CHANGES.burst, needs.clock.now());
  }

  upload(file: FileKind, at: number, text: string): void {
    const { limits } = this.needs;
    const before = at === 0 ? "" : this.uploads[file];
    delete this.uploads[file];
    // After a lost part the rest are passed over, and `configure` says so once.
    if (before?.length !== at) return;
    if (at + text.length > limits.maxUploadBytes) {
      throw new Refusal(`bad-${file}`, `The ${file} file has too many bytes. ${limitNote(limits, "maxUploadBytes")}`);
    }
    this.uploads[file] = before + text;
  }

  change(message: Extract<ViewerMessage, { type: "configure" }>): void {
    const { state } = this;
    const { clock, limits, seating, series } = this.needs;
    const { type: _type, uploaded = [], password, proof, ...changes } = message;
    series.requireNoMatch();
    if (!this.changes.spend(clock.now())) throw new Refusal("rate-limit", "Too many changes. Wait a moment.");
    const options = changedOptions(state, { ...changes, ...this.takeUploads(uploaded) }, limits);
    requirePlayable(options);
    const keptGuard = password === undefined ? state.guard : null;
    const teamsBefore = state.options.setup.teams;
    series.openLobby(options, proof ? newGuard(proof) : keptGuard);
    seating.refit(teamsBefore);
    if (changes.autoStart) series.start();
  }

  private takeUploads(files: readonly FileKind[]): Partial<Record<FileKind, string>> {
    const { uploads } = this;
    this.uploads = {};
    const lost = files.find((file) => uploads[file] === undefined);
    if (lost) throw new Refusal(`bad-${lost}`, `The ${lost} file did not arrive whole.`);
    return Object.fromEntries(files.map((file) => [file, uploads[file]]));
  }
}

/** House rules that suit one mode may not suit the next, and a session that throws is lost. */
function requirePlayable({ setup }: SessionOptions): void {
  try {
    createWorld(setup);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal("bad-request", error.message) : error;
  }
}
