// `tilefray/server`. Whatever is exported here keeps working in every later release.

export type { Clock } from "./clock.ts";
export type { Limits } from "./limits.ts";
export { type RunningServer, type ServerOptions, startServer } from "./start.ts";
