// The jobs of the pool's thread. Each takes and returns plain data.

import { Tinypool } from "tinypool";
import { writeReplay } from "../../shared/formats/replay.ts";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import { NameFilter } from "../session/name-filter.ts";
import { type FileTexts, type ParsedFiles, readFiles } from "../session/options/files.ts";
import { type Moment, withHero } from "../session/options/moment.ts";
import { type CheckedRequest, checkSessionRequest, jsonIn } from "../session/options/request.ts";
import { refusalOf } from "../session/refusal.ts";
import { carriedMoment, momentInFrames, type RecordedMoment } from "./moments.ts";
import { type OfferedFile, parseOffered } from "./offered-files.ts";
import { cleanRuns } from "./replay-names.ts";

/** An error loses its class on the way between threads, so a refusal is returned and not thrown. */
export type Outcome<T> = { value: T } | { refusal: ErrorMessage };

export function ready(): void {}

export function sessionRequest({ body }: { body: Uint8Array }): Outcome<CheckedRequest> {
  return outcomeOf(() => {
    const request = checkSessionRequest(jsonIn(body));
    const { from, ...choices } = request.choices;
    return from && "view" in from ? { ...request, choices, moment: withHero(carriedMoment(from), from.hero) } : request;
  });
}

export function moment(recorded: RecordedMoment): Outcome<Moment> {
  return outcomeOf(() => momentInFrames(recorded));
}

export function offered(file: OfferedFile): Outcome<unknown> {
  return outcomeOf(() => parseOffered(file));
}

export function files(texts: FileTexts): Outcome<ParsedFiles> {
  return outcomeOf(() => readFiles(texts));
}

export function replay({ match, frames }: { match: MatchSummary; frames: Uint8Array }): ArrayBuffer {
  return Tinypool.move(writeReplay(match, frames).buffer as ArrayBuffer) as ArrayBuffer;
}

export function withoutNames({ runs, blocked }: { runs: Uint8Array[]; blocked: string[] }): (Uint8Array | null)[] {
  return cleanRuns(runs, new NameFilter(blocked));
}

function outcomeOf<T>(read: () => T): Outcome<T> {
  try {
    return { value: read() };
  } catch (error) {
    return { refusal: refusalOf(error) };
  }
}
