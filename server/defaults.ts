import { MODES } from "../shared/modes/index.ts";
import type { ModeName } from "../shared/rules/world.ts";

export const TRANSPORT_NAMES = ["tuned", "ws"] as const;
export type TransportName = (typeof TRANSPORT_NAMES)[number];

export const DEFAULTS = {
  port: 8080,
  host: "127.0.0.1",
  data: "tilefray-data",
  transport: "tuned",
  /** Of the command. A server inside another program dozes only if it is asked to. */
  dozeMs: 50,
} as const;

/** For sessions and contests. The classes are balanced on random maps. */
export function defaultMapOf(mode: ModeName): string | undefined {
  return MODES[mode].takes.includes("map") ? "random" : undefined;
}
