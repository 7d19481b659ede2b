// The exports of `tilefray/server`. A change that breaks one needs an upgrade step in CHANGELOG.md.

export type { Clock } from "./clock.ts";
export type { TunnelPort } from "./gateway/sharing.ts";
export type { Limits } from "./limits.ts";
export { type RunningServer, type ServerOptions, startServer } from "./start.ts";
