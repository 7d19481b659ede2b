// `tilefray/client`, for browsers and Node alike.
// A change that breaks a program which uses it needs an upgrade step in CHANGELOG.md.

export type { EmoteName, SignalName } from "../../shared/content/signals.ts";
// Without this, a program that imports only the client would see a `View` that lacks the modes' fields.
export type { TableName } from "../../shared/modes/declarations.ts";
export type {
  Content,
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
export type { Award, CupInfo, CupLength, CupOffer, CupRow } from "../../shared/protocol/cup.ts";
export type { DailyRequest, DailyRun, DailyTable } from "../../shared/protocol/daily.ts";
export type {
  Announcement,
  ChatLine,
  ClientMessage,
  EmoteNotice,
  ServerMessage,
  SessionInfo,
  SignalNotice,
} from "../../shared/protocol/messages.ts";
export type { Comparison, MomentInfo, MomentRequest } from "../../shared/protocol/moment.ts";
export { UNRATED_TEXTS, type UnratedReason } from "../../shared/protocol/unrated.ts";
export type { Ruleset } from "../../shared/rules/ruleset.ts";
export type { UnitView, View } from "../../shared/rules/view.ts";
export {
  createSession,
  getContent,
  getPersonalPage,
  getRules,
  getSession,
  listMatches,
  listSessions,
  TilefrayError,
} from "./api.ts";
export type { ConfigureOptions } from "./configure.ts";
export type { ConnectionEvents, ConnectOptions, Status } from "./connection.ts";
export { createDailySession, getDailyTable } from "./daily.ts";
export type { JoinOptions, WatchOptions } from "./enter.ts";
export { forgetPlayer, getLeaderboard, setListed } from "./ladder.ts";
export { type Connection, join, resume, watch } from "./library.ts";
export { fetchReplay, getMatch } from "./replays.ts";
export { type Identity, offerIdentity, takeIdentity } from "./transfer.ts";
