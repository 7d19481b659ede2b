import { REFEREES } from "../../shared/match/referees.ts";
import { MODES } from "../../shared/modes/index.ts";
import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { CupInfo } from "../../shared/protocol/cup.ts";
import type { PersonInfo, SessionInfo } from "../../shared/protocol/messages.ts";
import type { MomentInfo } from "../../shared/protocol/moment.ts";
import type { Moment } from "./options/moment.ts";
import { isBarred, type People } from "./seats/people.ts";
import type { Presence } from "./seats/presence.ts";
import type { Series } from "./series/series.ts";
import {
  capacityOf,
  durationOf,
  handicapOf,
  isBot,
  isClosed,
  playersOf,
  rulesIn,
  type SessionOptions,
  type SessionState,
} from "./state.ts";

/** Every viewer gets the list at every change, so it must not grow with the crowd. */
const MAX_LISTED_SPECTATORS = 50;
/** Nor must it grow with every kick. An earlier one holds all the same, and is listed again as later ones are undone. */
const MAX_LISTED_BARS = 10;

interface Sources {
  presence: Presence;
  people: People;
  series: Series;
}

/** What a session's own viewers are told. Fields are copied one by one, so that no secret can slip in. */
export function infoOf(state: SessionState, { presence, people, series }: Sources, cup: CupInfo | null): SessionInfo {
  const { shownPhase, shownResult } = series;
  const { moment } = state.options;
  const audience = audienceOf(presence);
  return {
    type: "session",
    id: state.id,
    ...gameOf(state),
    dungeonName: REFEREES[state.options.setup.mode].dungeonName?.(series.match.world) ?? null,
    phase: shownPhase,
    ...(moment && { from: momentInfoOf(moment) }),
    countingDown: state.countingDown,
    public: state.options.public,
    coverAbsent: state.options.coverAbsent,
    chosenTeams: state.options.chosenTeams,
    capacity: capacityOf(state),
    seats: state.seats.map((seat) => ({
      id: seat.id,
      ...(!isBot(seat) && { person: people.personOf(seat) }),
      name: seat.name,
      class: seat.class,
      team: seat.team,
      nextTeam: seat.nextTeam,
      bot: isBot(seat),
      connected: isBot(seat) || presence.viewerOf(seat) !== undefined,
      away: seat.covered,
      muted: seat.muted,
      ready: seat.ready,
      ...handicapOf(seat, state),
      wins: seat.wins,
      points: seat.points,
    })),
    host: state.hostSeat,
    owner: state.owner?.seat ?? null,
    hostIsStandIn: state.standInTokenHash !== null,
    matchmade: state.options.matchmade,
    spectators: presence.spectators.size,
    audience,
    queue: state.waiting.map(({ person, name }) => ({ person, name })),
    barred: barredIn(state, audience),
    spectatorChat: state.spectatorChat,
    invitation: state.guard?.invitation ?? null,
    bots: state.fillTo,
    durationTicks: durationOf(state),
    paused: state.paused,
    locked: state.locked,
    closed: isClosed(state),
    matchNumber: state.matchNumber,
    result: shownResult,
    cup,
  };
}

/** The spectators whom the host can see, and so kick. */
export function audienceOf({ spectators }: Presence): PersonInfo[] {
  const named = new Map<string, PersonInfo>();
  for (const { person, name } of spectators.values()) {
    if (name !== null) named.set(person, { person, name });
    if (named.size === MAX_LISTED_SPECTATORS) break;
  }
  return [...named.values()];
}

/** The latest to be muted or kicked, and any others whom the notice lists anyway. */
function barredIn({ people, waiting }: SessionState, audience: readonly PersonInfo[]): SessionInfo["barred"] {
  const barred = people.filter(isBarred);
  const listed = new Set([...barred.slice(-MAX_LISTED_BARS), ...audience, ...waiting].map(({ person }) => person));
  return barred.flatMap(({ person, name, muted, kicked }) =>
    listed.has(person) ? { person, name, muted, kicked } : [],
  );
}

/** What is played. */
function gameOf(state: SessionState) {
  const { setup, moment, offeredMap, rotate, botLevel, daily, tickRate } = state.options;
  const hasHouseRules = moment ? moment.world.rules.name !== MODES[setup.mode].rules.name : setup.ruleset;
  const rulesName = hasHouseRules ? rulesIn(state).name : null;
  const difficulty = MODES[setup.mode].takes.includes("difficulty") ? (setup.difficulty ?? "normal") : null;
  return {
    mode: setup.mode,
    objective: setup.objective ?? null,
    modifiers: setup.modifiers,
    rotate,
    rulesName,
    map: offeredMap?.name ?? mapNameOf(state.options),
    ...(offeredMap && { mapTitle: offeredMap.title }),
    teams: setup.teams,
    botLevel,
    difficulty,
    daily,
    tickRate,
  };
}

function momentInfoOf({ world, hero }: Moment): MomentInfo {
  return { tick: world.tick, hero };
}

function mapNameOf({ setup: { mode, map }, moment }: SessionOptions): string | null {
  if ((map === undefined && !moment) || !MODES[mode].takes.includes("map")) return null;
  return typeof map === "string" ? map : "custom";
}

/** What the HTTP API tells anybody who has the join code. */
export function summaryOf(state: SessionState, presence: Presence, { shownPhase }: Series): SessionSummary {
  const { moment } = state.options;
  // Nobody learns who plays under a password from the code alone.
  const heroes = (moment && !state.guard ? state.seats : []).map((seat) => ({
    id: seat.id,
    name: seat.name,
    class: seat.class,
    team: seat.team,
    bot: isBot(seat),
  }));
  return {
    id: state.id,
    ...gameOf(state),
    phase: shownPhase,
    countingDown: state.countingDown,
    players: playersOf(state).length,
    present: presence.playerCount,
    spectators: presence.spectators.size,
    seats: capacityOf(state),
    locked: state.locked,
    paused: state.paused,
    public: state.options.public,
    hasPassword: state.guard !== null,
    ...(moment && { from: { ...momentInfoOf(moment), heroes: heroes.sort((a, b) => a.id - b.id) } }),
  };
}
