// The jobs of the pool's thread. Each takes and returns plain data.

import { Tinypool } from "tinypool";
import { writeReplay } from "../../shared/formats/replay.ts";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import type { Limits } from "../limits.ts";
import { NameFilter } from "../session/name-filter.ts";
import { type FileTexts, type ReadFiles, readFiles } from "../session/options/files.ts";
import { jsonIn, type NewSession, readSessionRequest } from "../session/options/request.ts";
import { refusalOf } from "../session/refusal.ts";
import { cleanRuns } from "./replay-names.ts";

/** An error loses its class on the way between threads, so a refusal is returned and not thrown. */
export type Outcome<T> = { value: T } | { refusal: ErrorMessage };

export function ready(): void {}

export function sessionRequest({ body, limits }: { body: Uint8Array; limits: Limits }): Outcome<NewSession> {
  return outcomeOf(() => readSessionRequest(jsonIn(body), limits));
}

export function files(texts: FileTexts): Outcome<ReadFiles> {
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
