// A tick's events ride in its patch, as a string with one character for each number: one to three bytes of UTF-8.
// That favours Colyseus. The usual `broadcast` would cost a second write to every socket, and an array of schemas
// about twice the bytes.

import { ARENA_RULES } from "../../../../../dist/shared/modes/arena/rules.js";
import { layoutOf } from "../../../../../dist/shared/protocol/layout.js";
import { WEAPONS } from "./state.js";

/** With `--broadcast`, none of this is used. */
export const BROADCASTS_EVENTS = process.env.COLYSEUS_EVENTS === "broadcast";

function coderOf([kind, choices]) {
  if (kind === "factor") return { pack: (factor) => Math.round(factor * 100), unpack: (code) => code / 100 };
  // The only text in an arena's events is a weapon's name.
  const list = { choice: choices, text: WEAPONS, flag: [false, true] }[kind];
  if (list) return { pack: (value) => list.indexOf(value), unpack: (code) => list[code] };
  return { pack: (value) => value, unpack: (code) => code };
}

const LAYOUT = layoutOf(ARENA_RULES);
const TYPES = Object.keys(LAYOUT.events);
const FIELDS = TYPES.map((type) =>
  Object.entries(LAYOUT.events[type]).map(([name, kind]) => ({ name, ...coderOf(kind) })),
);

export function packEvents(events) {
  const codes = [];
  for (const event of events) {
    const index = TYPES.indexOf(event.type);
    codes.push(index);
    for (const { name, pack } of FIELDS[index]) codes.push(pack(event[name]));
  }
  return String.fromCharCode(...codes);
}

export function unpackEvents(text) {
  const events = [];
  for (let at = 0; at < text.length; ) {
    const index = text.charCodeAt(at++);
    const event = { type: TYPES[index] };
    for (const { name, unpack } of FIELDS[index]) event[name] = unpack(text.charCodeAt(at++));
    events.push(event);
  }
  return events;
}
