// `tilefray/client`, for browsers and Node alike. Whatever is exported here keeps working in every later release.

export type {
  CreatedSession,
  LadderEntry,
  MatchDetails,
  MatchSummary,
  Pass,
  PersonalPage,
  PlayedMatch,
  SessionChanges,
  SessionRequest,
  SessionSummary,
} from "../../shared/protocol/api.ts";
export type { DailyRequest, DailyRun, DailyTable } from "../../shared/protocol/daily.ts";
export type { ChatLine, ClientMessage, ServerMessage, SessionInfo } from "../../shared/protocol/messages.ts";
export { UNRATED_TEXTS, type UnratedReason } from "../../shared/protocol/unrated.ts";
export type { Ruleset } from "../../shared/rules/ruleset.ts";
export type { UnitView, View } from "../../shared/rules/view.ts";
export {
  createSession,
  fetchReplay,
  forgetPlayer,
  getLeaderboard,
  getMatch,
  getPersonalPage,
  getRules,
  getSession,
  listMatches,
  listSessions,
  setListed,
  TilefrayError,
} from "./api.ts";
export type { Connection, ConnectionEvents, ConnectOptions, Status } from "./connection.ts";
export { createDailySession, getDailyTable } from "./daily.ts";
export { type JoinOptions, join, resume, type WatchOptions, watch } from "./enter.ts";
export { type Identity, offerIdentity, takeIdentity } from "./transfer.ts";
