// Who sits on the sofa. Each of its four places has a guest of its own, whom the browser remembers.

import { HERO_CLASSES, type HeroClass } from "../../../../shared/content/heroes.ts";
import { forgetSeat, loadKey, newKey, ownSeat } from "../../state/identity.ts";
import { loadProfile, madeUpName } from "../../state/profile.ts";
import { loadClass, loadNotes, type SofaPlace, saveClass, saveNotes } from "../../state/session-notes.ts";
import { read, update } from "../../state/storage.ts";

/** One for each place. Its number is always shown with it. */
export const PLACE_COLOURS = ["#ffcb47", "#8fe3ff", "#ff9ccf", "#6fe07a"] as const;

export interface Player {
  key: string;
  name: string;
  class: HeroClass;
}

export function loadPlayer(code: string, { place, isOwn }: SofaPlace): Player {
  if (isOwn) return { key: loadKey(), name: ownSeat(code)?.name ?? loadProfile().name.trim(), class: loadClass(code) };
  const kept = read<Player>("localStorage", `sofa${place}`);
  const guest = { key: newKey(), name: madeUpName(), class: HERO_CLASSES[place] ?? HERO_CLASSES[0], ...kept };
  update("localStorage", `sofa${place}`, guest);
  return guest;
}

export function savePlayer(code: string, { place, isOwn }: SofaPlace, changes: Partial<Player>): void {
  if (!isOwn) update("localStorage", `sofa${place}`, changes);
  else if (changes.class) saveClass(code, changes.class);
}

/** A tab that made the session, or has just played in it, brings its own player. The first pad to sit is theirs. */
export function bringsOwnPlayer(code: string): boolean {
  const { hostToken, token } = loadNotes(code);
  return !!hostToken || (!!token && !!ownSeat(code));
}

export function forgetOwnPlayer(code: string): void {
  forgetSeat(code);
  saveNotes(code, { token: undefined, hostToken: undefined, ready: false });
}
