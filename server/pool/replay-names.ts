// Takes blocked names out of recorded frames. Only the present form of frame can be written, but every form has written
// a text in the same way. So a text's bits are found and replaced, and the frame is read again to see that it worked.

import { type Cursor, FramePacker, readRecorded, unpackFrames } from "../../shared/formats/replay.ts";
import { BitWriter } from "../../shared/protocol/bits.ts";
import type { Frame } from "../../shared/protocol/diff.ts";
import type { NameFilter } from "../session/name-filter.ts";

type Replacement = [text: string, standIn: string];
type Named = { name?: string };

/** The runs follow each other in one match. Each gives its new bytes, or null if it holds no blocked name. */
export function cleanRuns(runs: readonly Uint8Array[], names: NameFilter): (Uint8Array | null)[] {
  let cursor: Cursor | null = null;
  return runs.map((run) => {
    const packer = new FramePacker();
    let hasChanged = false;
    for (const bytes of unlessDamaged(() => unpackFrames(run)) ?? []) {
      const read = unlessDamaged(() => readRecorded(bytes, cursor));
      const cleaned = read ? cleanFrame(bytes, replacementsIn(read.frame, names), cursor, names) : bytes;
      hasChanged ||= cleaned !== bytes;
      packer.add(cleaned);
      cursor = read ?? cursor;
    }
    return hasChanged ? packer.take() : null;
  });
}

/** A frame that cannot be read shows nobody a name. */
function unlessDamaged<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function replacementsIn(frame: Frame, names: NameFilter): Replacement[] {
  const { units, leavers = [], match } = frame as { units: Named[]; leavers?: Named[]; match?: { rules?: Named } };
  const found: Replacement[] = [];
  for (const { name } of [...units, ...leavers]) if (name && names.blocks(name)) found.push([name, names.shown(name)]);
  // The rules are one text, of JSON.
  const rules = match?.rules;
  if (rules?.name && names.blocks(rules.name)) {
    found.push([JSON.stringify(rules), JSON.stringify({ ...rules, name: names.shown(rules.name) })]);
  }
  return found;
}

/** The same bits may also stand for something else, such as a weapon. Replacing those removes no name, so they stay. */
function cleanFrame(original: Uint8Array, wanted: Replacement[], from: Cursor | null, names: NameFilter): Uint8Array {
  let [bytes, left] = [original, wanted.length];
  for (const replacement of wanted) {
    for (const candidate of withOneReplaced(bytes, replacement)) {
      const read = unlessDamaged(() => readRecorded(candidate, from));
      if (!read || replacementsIn(read.frame, names).length >= left) continue;
      bytes = candidate;
      left--;
      break;
    }
  }
  return bytes;
}

function* withOneReplaced(bytes: Uint8Array, [text, standIn]: Replacement): Generator<Uint8Array> {
  const [bits, sought] = [bitsOf(bytes), bitsOfText(text)];
  for (let at = bits.indexOf(sought); at >= 0; at = bits.indexOf(sought, at + 1)) {
    const replaced = bytesOf(bits.slice(0, at) + bitsOfText(standIn) + bits.slice(at + sought.length));
    // The old padding and the new may add up to a byte, which a reader would take for more of the frame.
    if (replaced.at(-1) === 0) yield replaced.subarray(0, -1);
    yield replaced;
  }
}

function bitsOfText(text: string): string {
  const writer = new BitWriter();
  writer.text(text);
  // This bit marks where the padding begins.
  writer.flag(true);
  const bits = bitsOf(writer.finish());
  return bits.slice(0, bits.lastIndexOf("1"));
}

function bitsOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
}

function bytesOf(bits: string): Uint8Array {
  return Uint8Array.from(bits.match(/.{1,8}/g) ?? [], (byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}
