import type { Identity } from "../../shared/protocol/identity.ts";
import { requestJson, TilefrayError } from "./api.ts";

// The identity is encrypted with a one-time pad, because a page on plain HTTP has no `crypto.subtle`. The server gets
// the result, and the ticket holds the pad, so neither alone tells anything of the key.

export type { Identity };

/** Leaves an identity with the server for a few minutes. Resolves to the ticket that fetches it, once. */
export async function offerIdentity(server: string, { key, name }: Identity): Promise<string> {
  const plain = new TextEncoder().encode(JSON.stringify([key, name]));
  const pad = crypto.getRandomValues(new Uint8Array(plain.length));
  const body = JSON.stringify({ sealed: hexOf(xor(plain, pad)) });
  const { id } = await requestJson<{ id: string }>(server, "api/transfers", { method: "POST", body });
  return `${id}.${hexOf(pad)}`;
}

/** Who a ticket is for. The ticket stays good. */
export function peekIdentity(server: string, ticket: string): Promise<Identity> {
  return fetchIdentity(server, ticket, "GET");
}

/** Uses the ticket up. */
export function takeIdentity(server: string, ticket: string): Promise<Identity> {
  return fetchIdentity(server, ticket, "DELETE");
}

/** Has a shared server keep an identity for its next address. Resolves to the code that fetches it there. */
export async function getReturnCode(server: string, { key, name }: Identity): Promise<string> {
  const asking = { method: "POST", body: JSON.stringify({ key, name }) };
  return (await requestJson<{ code: string }>(server, "api/return-codes", asking)).code;
}

/** Who a return code is for. The code stays good. */
export function redeemReturnCode(server: string, code: string): Promise<Identity> {
  return requestJson(server, "api/return-codes/redeem", { method: "POST", body: JSON.stringify({ code }) });
}

async function fetchIdentity(server: string, ticket: string, method: "GET" | "DELETE"): Promise<Identity> {
  const damaged = new TilefrayError("bad-request", "Part of this link is missing. Make a new one on the other device.");
  const [, id, pad] = /^([\w-]+)\.([\da-f]+)$/.exec(ticket) ?? [];
  if (!id || !pad) throw damaged;
  const { sealed } = await requestJson<{ sealed: string }>(server, `api/transfers/${id}`, { method });
  try {
    const [key, name] = JSON.parse(new TextDecoder().decode(xor(bytesOf(sealed), bytesOf(pad)))) as unknown[];
    return { key: String(key), name: String(name) };
  } catch {
    throw damaged;
  }
}

function xor(bytes: Uint8Array, pad: Uint8Array): Uint8Array {
  return bytes.map((byte, index) => byte ^ (pad[index] ?? 0));
}

function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function bytesOf(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
