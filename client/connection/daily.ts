import type { CreatedSession } from "../../shared/protocol/api.ts";
import type { DailyRequest, DailyTable } from "../../shared/protocol/daily.ts";
import { requestJson } from "./api.ts";

/** Opens a lobby for today's dungeon. */
export function createDailySession(server: string, options: DailyRequest = {}): Promise<CreatedSession> {
  const headers = { "content-type": "application/json" };
  return requestJson(server, "api/daily", { method: "POST", headers, body: JSON.stringify(options) });
}

/** The best runs of today's dungeon, or of another day's, given as 2031-05-17. */
export function getDailyTable(server: string, day?: string): Promise<DailyTable> {
  return requestJson(server, day ? `api/daily?day=${encodeURIComponent(day)}` : "api/daily");
}
