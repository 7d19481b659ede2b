import { unescape as decode } from "node:querystring";
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from "fastify";
import { type MatchDetails, type MatchSummary, PASS_HEADERS, type Pass } from "../../shared/protocol/api.ts";
import { NO_DUNGEON } from "../../shared/protocol/moment.ts";
import type { Context } from "../context.ts";
import { FairQueue } from "../fairness/fair-queue.ts";
import type { Entrance } from "../gateway/gateway.ts";
import type { FindMoment } from "../pool/pool.ts";
import { NO_PASSWORD, opens, opensReplay, WRONG_PASSWORD, withReplayPass } from "../session/guard.ts";
import type { NameFilter } from "../session/name-filter.ts";
import { DAY_MS } from "../session/options/daily.ts";
import type { Guard } from "../session/state.ts";
import { readJoinCode } from "../session/tokens.ts";
import type { StoredMatch } from "../store/matches.ts";
import type { Store } from "../store/store.ts";
import { HttpError } from "./errors.ts";
import { keyHashIn } from "./ladder.ts";
import type { RunQuery } from "./queries.ts";

// Finished matches and their replays. Each match is as private as it was while it was played, whatever its session
// has become since.

/** A replay is whole in memory while it is packed, and may have 60 MB. So they are loaded one at a time. */
const LOADING = { atOnce: 1, perAddress: 256, inAll: 2048 };

interface Deps extends Entrance {
  store: Store;
  names: NameFilter;
  runQuery: RunQuery;
  /** Looks something up by a join code. Finding nothing counts as a guess. */
  guess: <T>(request: FastifyRequest, find: () => Promise<T | null>) => Promise<T | null>;
  reading: RouteShorthandOptions;
}

type WithId = { Params: { id: string } };

/** Returns the way for a request to get a moment of a replay, which takes the same right as getting the replay. */
export function addMatchRoutes(
  app: FastifyInstance,
  { limits }: Context,
  deps: Deps,
): (request: FastifyRequest) => FindMoment {
  const { store, runQuery, reading, callers, pool, names } = deps;
  const loading = new FairQueue(LOADING);

  app.get<{ Querystring: { session?: unknown } }>("/matches", reading, (request) => {
    const { session } = request.query;
    if (session !== undefined) return matchesOfSession(deps, request, readJoinCode(String(session)));
    const { until } = callers.sharing.unlistedFor(request.raw);
    return runQuery(request, () => store.matches.latestOpen(until));
  });

  app.get<WithId>("/matches/:id", reading, async (request): Promise<MatchDetails> => {
    const { summary, guard } = await requireMatch(deps, request, request.params.id);
    return { ...withReplayPass(summary, guard), expiresAt: summary.finishedAt + limits.keepDays * DAY_MS };
  });

  app.get<WithId>("/matches/:id/replay", reading, async (request, reply) => {
    const { summary } = await requireMatch(deps, request, request.params.id);
    const address = callers.addressOf(request.raw);
    const file = await loading.run(address, async () => {
      const frames = await runQuery(request, () => store.matches.framesOf(summary.id));
      if (!frames) return null;
      const [cleaned] = await pool.withoutNames(address, [frames], names.blocked);
      return pool.packReplay(address, names.clean(summary), cleaned ?? frames);
    });
    if (!file) throw unknownMatch();
    reply.type("application/octet-stream");
    reply.header("content-disposition", `attachment; filename="${summary.id}.tilefray"`);
    return Buffer.from(file.buffer, file.byteOffset, file.length);
  });

  return (request) =>
    async ({ match, tick }) => {
      const { mode, ticks, standings, tickRate } = (await requireMatch(deps, request, match)).summary;
      if (mode === "dungeon") throw new HttpError(400, "bad-request", NO_DUNGEON);
      const address = callers.addressOf(request.raw);
      const moment = await loading.run(address, async () => {
        const frames = await runQuery(request, () => store.matches.framesOf(match));
        return frames && pool.readMoment(address, { frames, tick, real: { ticks, standings } });
      });
      if (!moment) throw unknownMatch();
      return { moment, tickRate };
    };
}

/** Those of a session's latest matches that the caller may see. */
async function matchesOfSession(deps: Deps, request: FastifyRequest, id: string | null): Promise<MatchSummary[]> {
  const { store, directory, runQuery, guess } = deps;
  const found = await guess(request, async () => {
    if (!id) return null;
    const [matches, session] = await Promise.all([store.matches.latestOf(id), directory.find(id)]);
    return matches.length > 0 || session ? { matches, session, guard: await store.matches.guardOf(id) } : null;
  });
  if (!id || !found) return [];
  const { matches, session, guard } = found;
  const played = await runQuery(request, () => playedAmong(store, request, matches));
  const opened = await guardsOpened(deps, request, id, [guard, ...matches.map((match) => match.guard)]);
  if (guard && opened.length === 0 && played.size === 0) throw noPassword();
  const { until } = deps.callers.sharing.unlistedFor(request.raw);
  const maySee = (match: StoredMatch): boolean => {
    if (played.has(match.summary.id)) return true;
    if (match.summary.finishedAt < until) return false;
    if (match.guard) return opened.includes(match.guard);
    // The code was all that guarded a private match, and a public session shows its code to everybody.
    return match.isPublic || !(match.isSealed || session?.public);
  };
  return matches.filter(maySee).map((match) => withReplayPass(match.summary, match.guard));
}

/** The match that the request names, if the caller may see it. With no password, knowing its long id is enough. */
async function requireMatch(deps: Deps, request: FastifyRequest, id: string): Promise<StoredMatch> {
  const { store, runQuery } = deps;
  const match = /^[a-z0-9]+$/.test(id) && (await runQuery(request, () => store.matches.find(id)));
  if (!match) throw unknownMatch();
  const { guard, sessionId } = match;
  if (!guard || opensReplay(guard, id, passIn(request, "replayPass"))) return match;
  if ((await runQuery(request, () => playedAmong(store, request, [match]))).has(id)) return match;
  if ((await guardsOpened(deps, request, sessionId, [guard])).length === 0) throw noPassword();
  return match;
}

/** The ids of those that the caller's key played in. Their players need no password to see them again. */
async function playedAmong(store: Store, request: FastifyRequest, matches: StoredMatch[]): Promise<Set<string>> {
  const keyHash = keyHashIn(request);
  const ids = matches.map(({ summary }) => summary.id);
  return new Set(keyHash && ids.length > 0 ? await store.ladder.playedAmong(keyHash, ids) : []);
}

/** Those of one session's guards that the request's invitation or password opens. A wrong password is refused. */
async function guardsOpened(
  { callers, passwords }: Deps,
  request: FastifyRequest,
  sessionId: string,
  all: readonly (Guard | null)[],
): Promise<Guard[]> {
  const guards = all.filter((guard) => guard !== null);
  const invitation = passIn(request, "invitation") || String((request.query as Pass).invitation);
  const invited = guards.filter((guard) => opens(guard, { invitation }));
  const password = passIn(request, "password");
  if (!password || invited.length === guards.length) return invited;
  const address = callers.addressOf(request.raw);
  const proof = await passwords.prove(address, sessionId, password);
  if (!proof) throw new HttpError(429, "too-many-guesses", passwords.guesses.refusal);
  const opened = guards.filter((guard) => opens(guard, { invitation, proof }));
  if (opened.length === invited.length) passwords.guesses.missed(address);
  if (opened.length === 0) throw new HttpError(403, WRONG_PASSWORD.code, WRONG_PASSWORD.message);
  return opened;
}

function passIn({ headers }: FastifyRequest, part: keyof Pass): string {
  return decode(String(headers[PASS_HEADERS[part]] ?? ""));
}

function noPassword(): HttpError {
  return new HttpError(403, NO_PASSWORD.code, NO_PASSWORD.message);
}

function unknownMatch(): HttpError {
  return new HttpError(404, "unknown-match", "There is no such replay. It may have expired.");
}
