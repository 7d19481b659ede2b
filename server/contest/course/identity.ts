// What makes a contest the same one, so that its kept matches may stand for playing them again. It is stored in the
// folder that is published, so it holds hashes, and no command or path. The seed is no part of it, since a number is
// quickly found from its hash: that is kept with the logs.

import { createHash } from "node:crypto";
import { listed } from "../../../shared/content/words.ts";
import { quoted } from "../../../shared/formats/text.ts";

export interface Identity {
  /** In the order in which they were entered, which decides the draw. */
  bots: { name: string; fingerprint: string }[];
  /** By the words for each, such as "--map". */
  settings: Record<string, string>;
}

const MAX_NAMED = 5;

/** Of bytes, or of plain data. */
export function hashOf(value: unknown): string {
  const content = value instanceof Uint8Array ? value : JSON.stringify(value ?? null);
  return createHash("sha256").update(content).digest("hex").slice(0, 24);
}

export function identityOf(bots: Identity["bots"], settings: Record<string, unknown>): Identity {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  return {
    // With the name in it, two students who handed in the same files cannot be picked out by their equal hashes.
    bots: bots.map(({ name, fingerprint }) => ({ name, fingerprint: hashOf([name, fingerprint]) })),
    settings: Object.fromEntries(given.map(([name, value]) => [name, hashOf(value)])),
  };
}

/** In words, after any `others` that are known. Null if they are the same contest. */
export function changesBetween(before: Identity, now: Identity, others: readonly string[] = []): string | null {
  const [was, is] = [fingerprintsOf(before), fingerprintsOf(now)];
  const bots = [
    ...[...is.keys()].filter((name) => !was.has(name)).map((name) => `${quoted(name)} is new`),
    ...[...was.keys()].filter((name) => !is.has(name)).map((name) => `${quoted(name)} is gone`),
    ...[...is]
      .filter(([name, print]) => (was.get(name) ?? print) !== print)
      .map(([name]) => `${quoted(name)} has changed`),
  ];
  if (bots.length === 0 && hashOf(before.bots) !== hashOf(now.bots)) bots.push("the bots are in another order");
  const settings = Object.keys({ ...before.settings, ...now.settings })
    .filter((name) => before.settings[name] !== now.settings[name])
    .map((name) => `${name} is not the same`);
  const changes = [...others, ...settings, ...bots];
  const more = changes.length > MAX_NAMED ? [`${changes.length - MAX_NAMED} more`] : [];
  return changes.length === 0 ? null : listed([...changes.slice(0, MAX_NAMED), ...more]);
}

function fingerprintsOf({ bots }: Identity): Map<string, string> {
  return new Map(bots.map(({ name, fingerprint }) => [name, fingerprint]));
}
