import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { type Logger, pino } from "pino";
import { causeOf, UserError } from "../shared/errors.ts";
import type { Network } from "../shared/protocol/api.ts";
import { Actions } from "./admin/actions.ts";
import { Announcements } from "./admin/announcements.ts";
import { Bans } from "./admin/bans.ts";
import { BlockedNames } from "./admin/blocked-names.ts";
import { Catalog } from "./admin/content/catalog.ts";
import { OwnContent } from "./admin/content/own-content.ts";
import { HealthHistory } from "./admin/health-history.ts";
import { Nodes } from "./admin/nodes.ts";
import { Overview } from "./admin/overview.ts";
import { Reports } from "./admin/reports.ts";
import { AdminToken, readAdminToken } from "./admin/token.ts";
import { type Clock, systemClock, waitAtMost } from "./clock.ts";
import type { Leases } from "./cluster/leases.ts";
import type { RedisRelay } from "./cluster/relay.ts";
import type { Context } from "./context.ts";
import { DEFAULTS, type TransportName } from "./defaults.ts";
import { FairQueue } from "./fairness/fair-queue.ts";
import { Pacer } from "./fairness/pacer.ts";
import { Callers } from "./gateway/callers.ts";
import { Gateway } from "./gateway/gateway.ts";
import { Guesses } from "./gateway/guesses.ts";
import { Passwords } from "./gateway/passwords.ts";
import { ProxyFaults } from "./gateway/proxy-faults.ts";
import { readNodeName } from "./gateway/redirects.ts";
import { SessionRouter } from "./gateway/router.ts";
import type { TunnelPort } from "./gateway/sharing.ts";
import type { Transport } from "./gateway/transport.ts";
import { Doze } from "./gateway/tuned/doze.ts";
import { tunedTransport } from "./gateway/tuned/transport.ts";
import { wsTransport } from "./gateway/ws-transport.ts";
import { localUrlOf, networksOf, readPublicUrl } from "./http/addresses.ts";
import { buildApp } from "./http/app.ts";
import { type Limits, limitsWith } from "./limits.ts";
import { Health } from "./monitoring/health.ts";
import { LogLabels } from "./monitoring/log-labels.ts";
import { Metrics } from "./monitoring/metrics.ts";
import { Pool } from "./pool/pool.ts";
import { Thread } from "./pool/thread.ts";
import { Directory } from "./running/directory.ts";
import { SessionRegistry } from "./running/registry.ts";
import { NameFilter } from "./session/name-filter.ts";
import { DamageCheck } from "./store/damage-check.ts";
import { openStore } from "./store/open.ts";
import { Pruning } from "./store/pruning.ts";
import { SoleOwner } from "./store/recovery.ts";
import { folderOf } from "./store/sqlite.ts";
import type { Store } from "./store/store.ts";
import { agreeOn } from "./store/upkeep.ts";
import { Writer } from "./store/writer.ts";

/** How long a stopping server waits for a store that does not answer. */
const LAST_WRITE_WAIT_MS = 10_000;
/** How long a stopping node of a cluster keeps its clients while it stores their sessions. */
const HAND_OVER_FIRST_MS = 1000;
/** Clients' queries take at most half of PostgreSQL's connections, and a write on SQLite waits behind only so many. */
const QUERY_BOUNDS = { atOnce: 3, perAddress: 2500, inAll: 20_000 };

/** Each is a flag of `tilefray serve` too, but for the token, the logger and the clock. */
export interface ServerOptions {
  /** 0 takes any free port. */
  port?: number;
  host?: string;
  /** The address that players open, for links and QR codes. Its pages may use the server. */
  publicUrl?: string;
  /** The folder for SQLite. It is not used with `databaseUrl`. */
  data?: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** What the proxy calls this node of a cluster. With it, the sockets of its sessions are redirected here. */
  nodeName?: string;
  /** A folder whose `maps`, `dungeons` and `rules` are offered to every host. */
  content?: string;
  /** Origins other than the server's own whose pages may use it. */
  origins?: readonly string[];
  /** Addresses or ranges of the proxies whose X-Forwarded headers are believed. */
  trustProxy?: readonly string[];
  /** "public" shows `/metrics`, the causes in `/healthz` and `lanUrl` also through a proxy, and to the internet. */
  diagnostics?: "private" | "public";
  limits?: Partial<Limits>;
  /** False turns the ladder off: no match is rated, and there is no leaderboard. */
  ladder?: boolean;
  /** "ws" leaves all reading and writing of sockets to that library, and never dozes. */
  transport?: TransportName;
  /** How long a busy server may block its event loop, to read sockets in batches. Leave it 0 in a shared process. */
  dozeMs?: number;
  /** What opens the operator's console. Without one, a random one is kept in the database. */
  adminToken?: string;
  /** Without one, the server logs nothing. */
  logger?: Logger;
  clock?: Clock;
}

export interface RunningServer {
  url: string;
  /** The address for others on the local network, if the server listens there. */
  lanUrl: string | null;
  /** Every such address, with `lanUrl` first and those of virtual adapters last. */
  networks: Network[];
  publicUrl: string | null;
  /** The data folder's full path, and whether this start has begun a new database in it. Null on PostgreSQL. */
  data: { path: string; isNew: boolean } | null;
  /** Opens a second port, on loopback, for a tunnel. Its callers are never local, and no list shows them the past. */
  openTunnelPort(): Promise<TunnelPort>;
  /** Tells the clients, stores every session, and stops. It rejects if something could not be stored. */
  close(): Promise<void>;
}

/** The services that implement session/ports.ts. */
interface NodeServices {
  store: Store;
  writer: Writer;
  router: SessionRouter;
  ownership: SoleOwner | Leases;
  relay: RedisRelay | null;
}

export function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return startServerWith({ thread: new Thread(), openStore }, options);
}

/** The services that have threads of their own. Tests start hundreds of servers, and cannot wait for those each time. */
interface Threads {
  thread: Thread;
  openStore: typeof openStore;
}

export async function startServerWith(threads: Threads, options: ServerOptions): Promise<RunningServer> {
  const { port = DEFAULTS.port, host = DEFAULTS.host, clock = systemClock, logger = silentLogger() } = options;
  const labels = new LogLabels();
  const log = labels.applyTo(logger);
  const limits = limitsWith(options.limits);
  const context: Context = {
    clock,
    log,
    limits,
    metrics: new Metrics(),
    health: new Health(log),
    pacer: new Pacer(clock),
  };
  const publicUrl = options.publicUrl === undefined ? null : readPublicUrl(options.publicUrl);
  const origins = (options.origins ?? []).concat(publicUrl ?? []);
  const callers = new Callers(options.trustProxy ?? [], origins, options.diagnostics === "public");
  const givenToken = readAdminToken(options.adminToken);
  const services = await connect(options, context, threads);
  const { store, router, writer, ownership, relay } = services;
  const nodes = new Nodes();
  const actions = new Actions(store.opened, context, nodes);
  const bans = new Bans(store.opened.kysely, clock);
  const names = new NameFilter();
  const reports = new Reports(store.opened.kysely, context);
  const announcements = new Announcements(store.opened.kysely, clock);
  actions.follow(() => announcements.load());
  const ended = new Set<string>();
  const adminToken = new AdminToken(givenToken, store.opened.kysely, context);
  actions.follow(() => adminToken.load());
  const guesses = new Guesses(context, "guessesPerMinute", "Too many unknown codes in a minute.");
  const passwords = new Passwords(context);
  const ports = { outlets: router, recorders: writer, ownership, proofs: passwords, ratings: store.ladder };
  const catalog = new Catalog(names);
  const sessions = new SessionRegistry(context, { ...ports, banList: bans, names, catalog, reports, ended });
  actions.follow(async () => {
    if (await bans.load()) sessions.enforceBans();
  });
  actions.follow(async () => {
    const ids = await store.endingSessions();
    ended.clear();
    for (const id of ids) ended.add(id);
    await Promise.all(ids.map((id) => sessions.endForOperator(id)));
  });
  const healthHistory = new HealthHistory(context, store.opened, nodes);
  const pool = new Pool(context, threads.thread, catalog);
  const blockedNames = new BlockedNames(context, { names, store, writer, sessions, pool });
  actions.follow(() => blockedNames.load());
  const labelOf = (address: string): string => labels.of(address);
  const ownContent = new OwnContent(options, context, { catalog, pool, nodes, labelOf, database: store.opened.kysely });
  actions.follow(() => ownContent.loadAccepted());
  const queries = new FairQueue(QUERY_BOUNDS);
  const directory = new Directory(sessions, store.isShared ? store : null);
  const entrance = { callers, proxyFaults: new ProxyFaults(context), guesses, passwords, directory, pool, queries };
  // A write and a recovery take many round trips each, and frames to and from other nodes must not wait.
  const mustStayAwake = (): boolean =>
    writer.isWriting || context.pacer.hasWaiting || ownership.isRecovering || router.isRelaying;
  const neededAtMs = (): number => (mustStayAwake() ? 0 : sessions.nextBeatAtMs);
  const transport = transportOf(options, context, neededAtMs);
  const gateway = new Gateway(context, entrance, router, transport, () => announcements.current);
  announcements.onChange(() => gateway.announce());
  const app = await buildApp(context, {
    ...entrance,
    sessions,
    store,
    actions,
    adminToken,
    announcements,
    reports,
    bans,
    names,
    blockedNames,
    healthHistory,
    ownContent,
    overview: new Overview(sessions, store, nodes),
    publicUrl,
    networks: () => networksOf(address()),
  });
  const address = (): AddressInfo => app.server.address() as AddressInfo;
  app.server.on("upgrade", (request, socket, head) => gateway.upgrade(request, socket, head));
  for (const call of ["connection", "request", "upgrade"]) app.server.on(call, () => transport.heardCall?.());
  const pruning = new Pruning(store, context);
  const damageCheck = new DamageCheck(store.opened, context);

  async function openTunnelPort(): Promise<TunnelPort> {
    const publicSessions = new Set((await directory.listPublic()).map(({ id }) => id));
    return callers.sharing.open(app.server, { until: clock.date(), publicSessions });
  }

  async function stop(): Promise<void> {
    callers.sharing.close();
    sessions.stop();
    writer.stop();
    pruning.stop();
    actions.stop();
    announcements.stop();
    bans.stop();
    blockedNames.stop();
    healthHistory.stop();
    ownContent.stop();
    const handingOver = handOver(context, services);
    const dismissClients = async (): Promise<void> => {
      // A client that dialled again before the leases are given up would be sent back to this node.
      if (relay) await waitAtMost(clock, HAND_OVER_FIRST_MS, handingOver);
      router.noteStopping();
      await gateway.close();
    };
    const disconnected = Promise.all([dismissClients(), app.close(), pool.close(), damageCheck.stop()]);
    const stored = await handingOver;
    await disconnected;
    await router.close();
    await waitAtMost(clock, LAST_WRITE_WAIT_MS, store.close());
    if (!stored) throw new UserError("the store failed, so the last moments of play were not saved");
  }

  try {
    const isPrunedFirst = await pruning.comesFirst();
    if (isPrunedFirst) await pruning.start();
    labels.secret = await agreeOn(store.opened.kysely, "log-secret", labels.secret).catch((error: unknown) => {
      log.warn({ err: error }, "the log's labels for sessions will hold only until the next start");
      return labels.secret;
    });
    await actions.start();
    await ownContent.start();
    healthHistory.start();
    // Sessions come back before the port opens, so no client is told that its session is unknown.
    if (!relay) await ownership.start(sessions);
    await app.listen({ port, host }).catch((error: unknown) => {
      throw new UserError(`cannot listen on ${host}:${port}: ${causeOf(error)}`);
    });
    // A cluster knows every session anyway, and sends a session's sockets here as soon as this node has claimed it.
    if (relay) await ownership.start(sessions);
    nodes.name = `${hostname()}:${address().port}`;
    if (relay) nodes.joinCluster((answer) => relay.questions(labels.of("cluster"), answer));
    await adminToken.noteStart(publicUrl ?? localUrlOf(address()));
    if (!isPrunedFirst) void pruning.start();
    damageCheck.start();
    blockedNames.start();
  } catch (error) {
    await stop().catch(() => {});
    throw error;
  }
  let stopping: Promise<void> | undefined;
  const close = (): Promise<void> => (stopping ??= stop());
  const networks = networksOf(address());
  const folder = folderOf(store.opened);
  const data = folder && { path: folder.path, isNew: folder.isNew };
  const lanUrl = networks[0]?.url ?? null;
  return { url: localUrlOf(address()), lanUrl, networks, publicUrl, data, openTunnelPort, close };
}

function silentLogger(): Logger {
  return pino({ level: "silent" }, { write: () => {} });
}

function transportOf(options: ServerOptions, { clock, limits, metrics }: Context, neededAtMs: () => number): Transport {
  if ((options.transport ?? DEFAULTS.transport) === "ws") return wsTransport(metrics.traffic);
  const dozeMs = options.dozeMs ?? 0;
  return tunedTransport(metrics.traffic, limits.maxMessageBytes, new Doze(clock, dozeMs, neededAtMs));
}

/** Nothing of `cluster/` is loaded for one node on SQLite, and no Redis client for one on PostgreSQL. */
async function connect(options: ServerOptions, context: Context, threads: Threads): Promise<NodeServices> {
  const { data, databaseUrl, redisUrl, ladder } = options;
  if (redisUrl !== undefined && databaseUrl === undefined) {
    throw new UserError("--redis-url needs --database-url too, because nodes share their sessions in PostgreSQL");
  }
  const nodeName = options.nodeName === undefined ? null : readNodeName(options.nodeName);
  if (nodeName && redisUrl === undefined) {
    throw new UserError("--node-name is for a node of a cluster, and so needs --redis-url too");
  }
  const store = await threads.openStore(data ?? DEFAULTS.data, databaseUrl, ladder, context);
  for (const warning of folderOf(store.opened)?.warnings ?? []) context.log.warn(warning);
  if (nodeName) store.nameNode(nodeName);
  let relay: RedisRelay | null = null;
  try {
    if (redisUrl !== undefined)
      relay = await (await import("./cluster/relay.ts")).connectRelay(redisUrl, context, store);
  } catch (error) {
    await store.close();
    throw error;
  }
  const router = new SessionRouter(context, relay);
  const writer = new Writer(store, context);
  const rollCall = relay?.rollCall ?? null;
  const ownership = store.isShared
    ? new (await import("./cluster/leases.ts")).Leases(context, { store, writer, router, rollCall })
    : new SoleOwner(context, store);
  return { store, writer, router, ownership, relay };
}

/** Stores every session and gives up its lease, so that another node, or the next start, carries on at once. */
async function handOver({ clock }: Context, { writer, store, ownership }: NodeServices): Promise<boolean> {
  let stored = false;
  const work = async (): Promise<void> => {
    await ownership.stop();
    // A second try gets a new connection, in case the first had gone stale.
    stored = (await writer.flush()) || (await writer.flush());
    if (stored) await store.releaseLeases();
  };
  await waitAtMost(clock, LAST_WRITE_WAIT_MS, work());
  return stored;
}
