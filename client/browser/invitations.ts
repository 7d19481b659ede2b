import type { Connection } from "../connection/connection.ts";
import { codeIn, parseRoute } from "./routes.ts";
import { read, update } from "./storage.ts";

// An invitation stands in for a session's password. The browser keeps them, so that another tab, a TV or a replay
// need not ask again.

interface Kept {
  /** That of a session, or the id of a match whose link brought the invitation. */
  code: string;
  invitation: string;
}

const MAX_KEPT = 30;
const MARK = "?invitation=";

function loadAll(): Kept[] {
  const { kept } = read<{ kept: Kept[] }>("localStorage", "invitations");
  return Array.isArray(kept) ? kept : [];
}

export function loadInvitation(code: string): string | undefined {
  return loadAll().find((kept) => kept.code === code)?.invitation;
}

/** A replay's link does not name its session, which is most likely the one that was entered last. */
export function latestInvitation(): string | undefined {
  return loadAll().at(-1)?.invitation;
}

function saveInvitation(code: string, invitation: string): void {
  const others = loadAll().filter((kept) => kept.code !== code);
  update("localStorage", "invitations", { kept: [...others.slice(1 - MAX_KEPT), { code, invitation }] });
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
  update("localStorage", "invitations", { kept: loadAll().filter((kept) => kept.code !== code) });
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
