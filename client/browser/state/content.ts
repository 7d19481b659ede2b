import type { Content } from "../../../shared/protocol/api.ts";
import { requestJson } from "../../connection/api.ts";
import { SERVER } from "./site.ts";

/** What can be asked for by name, with the pictures of the server's own maps and dungeons. */
export function getPicturedContent(): Promise<Content> {
  return requestJson(SERVER, "api/content?pictures");
}
