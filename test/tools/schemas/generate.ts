import { QUESTION } from "../../../server/contest/look-ahead.ts";
import { ANSWER } from "../../../server/contest/turns.ts";
import { MESSAGE } from "../../../server/gateway/validate.ts";
import { REQUEST } from "../../../server/session/options/request.ts";
import { dungeonSchema, houseRulesSchema } from "./files.ts";
import { accepted } from "./json-schema.ts";
import { typeReader } from "./types.ts";

export const SCHEMAS_FOLDER = new URL("../../../docs/schemas/", import.meta.url);

/** Every published schema, by the name of its file. Each stands alone, so a validator needs no other. */
export function generateSchemas() {
  const typed = typeReader();
  return {
    "answer.json": accepted(ANSWER),
    "client-message.json": accepted(MESSAGE),
    "contest-result.json": typed("ContestResult"),
    "dungeon.json": dungeonSchema(),
    "house-rules.json": houseRulesSchema(),
    "look-ahead.json": accepted(QUESTION),
    "match-summary.json": typed("MatchSummary"),
    "server-message.json": typed("ServerMessage"),
    "session-request.json": accepted(REQUEST),
    "turn.json": typed("Turn"),
    "view.json": typed("View"),
  };
}
