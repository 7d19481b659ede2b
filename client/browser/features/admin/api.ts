import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { type Answer, POLL_MS, query } from "../../state/query.ts";

/** Calls a route under /api/admin, such as `"DELETE /sessions/ABCDEF"`. It rejects with the server's own words. */
export type CallAdmin = <T = unknown>(route: string, body?: unknown) => Promise<T>;

export const AdminContext = createContext<CallAdmin | null>(null);

export function useAdmin(): CallAdmin {
  const call = useContext(AdminContext);
  if (!call) throw new Error("This component belongs in the console.");
  return call;
}

/** What a route answers, asked again every few seconds. */
export function useAdminAnswer<T>(path: string): Answer<T> {
  const call = useAdmin();
  return useMemo(() => query(() => call<T>(`GET ${path}`), POLL_MS), [call, path]).value;
}
