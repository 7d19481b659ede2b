import type { Connection } from "../../connection/connection.ts";
import { codeIn, parseRoute } from "../lib/routes.ts";
import { isForgotten, loadHeldSeats, loadKey } from "./identity.ts";
import { read, update } from "./storage.ts";

// An invitation stands in for a session's password. The browser keeps them, so that another tab, a TV or a replay
// need not ask again.

interface Kept {
  /** That of a session, or the id of a match whose link, made by the first release, brought the invitation. */
  code: string;
  invitation: string;
  /** The owner's key. Anybody here may use it until the owner is forgotten. The first release noted no owner. */
  key?: string;
}

const MAX_KEPT = 30;
const MARK = "?invitation=";

function loadAll(): Kept[] {
  const { kept } = read<{ kept: Kept[] }>("localStorage", "invitations");
  return Array.isArray(kept) ? kept : [];
}

function saveAll(kept: readonly Kept[]): void {
  update("localStorage", "invitations", { kept: kept.slice(-MAX_KEPT) });
}

export function loadInvitation(code: string): string | undefined {
  return loadAll().findLast((kept) => kept.code === code)?.invitation;
}

/** A replay's link does not name its session, which is most likely the one that was entered last. */
export function latestInvitation(): string | undefined {
  return loadAll().at(-1)?.invitation;
}

function saveInvitation(code: string, invitation: string): void {
  const key = loadKey();
  const others = loadAll().filter((kept) => kept.code !== code || (kept.key ?? key) !== key);
  saveAll([...others, { code, invitation, key }]);
}

/** A new password brings a new invitation, which those who are inside are told. */
export function keepInvitations(code: string, connection: Connection): void {
  let kept: string | null = null;
  const keep = (): void => {
    const invitation = connection.session?.invitation ?? null;
    if (invitation && invitation !== kept) saveInvitation(code, invitation);
    kept = invitation;
  };
  keep();
  connection.on("session", keep);
}

export function forgetInvitation(code: string): void {
  saveAll(loadAll().filter((kept) => kept.code !== code));
}

/** An invitation with no owner noted is kept only if somebody at this browser has a seat in its session. */
export function dropForgottenPlayersInvitations(): void {
  const seats = loadHeldSeats();
  saveAll(loadAll().filter(({ code, key }) => (key ? !isForgotten(key) : seats.some((seat) => seat.code === code))));
}

export function withInvitation(link: string, invitation: string | null): string {
  return invitation ? link + MARK + invitation : link;
}

/** Keeps the invitation in a link, if it has one, and returns the link without it. */
export function takeInvitation(link: string): string {
  const [plain = "", invitation] = link.trim().split(MARK);
  const route = parseRoute(plain);
  if (invitation) saveInvitation((route?.page === "replay" && route.matchId) || codeIn(plain), invitation);
  return plain;
}
