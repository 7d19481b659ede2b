import {
  fingerprintOf,
  isGone,
  loadFirstKey,
  loadGone,
  loadHeldSeats,
  loadKey,
  personalStore,
  saveHeldSeats,
} from "./identity.ts";
import { dropInvitationsOfTheGone } from "./invitations.ts";
import { clear, read, update } from "./storage.ts";

// All that a tab stores belongs to one person. The tab notes who that is, so that it can tell when another tab has
// forgotten them, even if it was asleep or on another site at the time.

export function noteTabsPerson(): void {
  update("sessionStorage", "tab", { person: fingerprintOf(loadKey()) });
}

export function isTabsPersonGone(): boolean {
  const { person } = read<{ person: number }>("sessionStorage", "tab");
  return loadGone().some((gone) => gone === person);
}

/** Hands this tab to another person at the same computer, with nothing of the last. */
export function handTabTo({ key, name }: { key: string; name?: string }): void {
  clear("sessionStorage");
  if (key !== loadFirstKey()) update("sessionStorage", "identity", { key });
  if (name) update(personalStore(), "profile", { name });
  noteTabsPerson();
}

/** Every tab that was theirs does this, since it may have written once more before it heard that they had gone. */
export function dropWhatTheGoneHeld(): void {
  saveHeldSeats(loadHeldSeats().filter(({ key }) => !isGone(key)));
  dropInvitationsOfTheGone();
}
