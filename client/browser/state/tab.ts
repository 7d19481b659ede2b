import {
  fingerprintOf,
  isForgotten,
  loadFirstKey,
  loadForgotten,
  loadHeldSeats,
  loadKey,
  personalStore,
  saveHeldSeats,
} from "./identity.ts";
import { dropForgottenPlayersInvitations } from "./invitations.ts";
import { clear, read, update } from "./storage.ts";

// All that a tab stores belongs to one person. The tab notes who that is, so that it can tell when another tab has
// forgotten them, even if it was asleep or on another site at the time.

export function noteTabsPerson(): void {
  update("sessionStorage", "tab", { person: fingerprintOf(loadKey()) });
}

export function isTabsPersonForgotten(): boolean {
  const { person } = read<{ person: number }>("sessionStorage", "tab");
  return loadForgotten().some((gone) => gone === person);
}

/** Hands this tab to another person at the same computer, with nothing of the last. */
export function handTabTo({ key, name }: { key: string; name?: string }): void {
  clear("sessionStorage");
  if (key !== loadFirstKey()) update("sessionStorage", "identity", { key });
  if (name) update(personalStore(), "profile", { name });
  noteTabsPerson();
}

/** Each tab of a forgotten player calls this, since it may have stored something just before it heard the news. */
export function dropForgottenPlayersData(): void {
  saveHeldSeats(loadHeldSeats().filter(({ key }) => !isForgotten(key)));
  dropForgottenPlayersInvitations();
}
