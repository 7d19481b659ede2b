import { read, type Store, update } from "./storage.ts";

// A key stands for one person: with it the server gives a seat back. A browser has one, and so has a tab that a
// second person plays in.

/** A seat that somebody at this browser took and has not given up. The server may have freed it since. */
export interface HeldSeat {
  code: string;
  key: string;
  name: string;
}

/** The browser's first player, or in a tab's storage its second. */
export interface StoredIdentity {
  key: string;
  /** The key was made up here, and the cookie has yet to say whether this browser had one before. */
  isNew: boolean;
  /** The fingerprints of forgotten players' keys. Other tabs read them to know whose data to drop. */
  gone: number[];
}

const KEY_BYTES = 24;
const MAX_HELD_SEATS = 30;

/** `crypto.randomUUID` would be shorter, but a page on plain HTTP does not have it. */
export function newKey(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(KEY_BYTES))));
}

function keyIn(store: Store): string | undefined {
  return read<StoredIdentity>(store, "identity").key;
}

/** The key of the person in this tab. */
export function loadKey(): string {
  return keyIn("sessionStorage") ?? loadFirstKey();
}

/** The key of the person whom a new tab of this browser plays as. */
export function loadFirstKey(): string {
  const key = keyIn("localStorage");
  if (key) return key;
  const made = newKey();
  update("localStorage", "identity", { key: made, isNew: true });
  return made;
}

/**
 * A secret that all tabs and players of this browser share, and that outlasts Forget me. By it a session knows a guest
 * whom its host has removed.
 */
export function loadBrowserMark(): string {
  const { mark } = read<{ mark: string }>("localStorage", "browser");
  if (mark) return mark;
  const made = newKey();
  update("localStorage", "browser", { mark: made });
  return made;
}

/** Where the person in this tab is remembered. A second person must not overwrite the name of the first. */
export function personalStore(): Store {
  return keyIn("sessionStorage") ? "sessionStorage" : "localStorage";
}

/** Tells the keys of one browser apart, and is far too short to stand in for one. */
export function fingerprintOf(key: string): number {
  return [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
}

export function loadForgotten(): number[] {
  const { gone } = read<StoredIdentity>("localStorage", "identity");
  return Array.isArray(gone) ? gone : [];
}

/** Whether a key's person has been forgotten or replaced, in any tab. */
export function isForgotten(key: string): boolean {
  return loadForgotten().includes(fingerprintOf(key));
}

export function loadHeldSeats(): HeldSeat[] {
  const { held } = read<{ held: HeldSeat[] }>("localStorage", "seats");
  return Array.isArray(held) ? held : [];
}

export function saveHeldSeats(held: readonly HeldSeat[]): void {
  update("localStorage", "seats", { held: held.slice(-MAX_HELD_SEATS) });
}

function isOwn(seat: HeldSeat, code: string): boolean {
  return seat.code === code && seat.key === loadKey();
}

export function ownSeat(code: string): HeldSeat | undefined {
  return loadHeldSeats().find((seat) => isOwn(seat, code));
}

/** The seats of the other people who share this browser. */
export function othersSeats(code: string): HeldSeat[] {
  return loadHeldSeats().filter((seat) => seat.code === code && !isOwn(seat, code));
}

export function rememberSeat(code: string, name: string): void {
  const others = loadHeldSeats().filter((seat) => !isOwn(seat, code));
  saveHeldSeats([...others, { code, key: loadKey(), name }]);
}

export function forgetSeat(code: string): void {
  saveHeldSeats(loadHeldSeats().filter((seat) => !isOwn(seat, code)));
}
