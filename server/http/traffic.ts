import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import { MAX_REPLAY_BYTES } from "../../shared/formats/replay.ts";
import type { Context } from "../context.ts";
import { ByteBudget } from "../fairness/byte-budget.ts";
import { QueueFull } from "../fairness/fair-queue.ts";
import type { Callers } from "../gateway/callers.ts";
import { PacedReader } from "../gateway/paced-reader.ts";
import { paceReset } from "../gateway/paced-reset.ts";
import { type LimitName, limitNote } from "../limits.ts";
import { HttpError } from "./errors.ts";

/** Connections that an address may have beside its WebSockets. */
const SPARE_CONNECTIONS = 1000;
const MAX_WAITING_REQUESTS = 4000;
/** What a request takes while it waits behind another on its connection, and what all of those may take. */
const PIPELINED_BYTES = { each: 4096, inAll: 8 * 1024 * 1024 };
const MAX_UNREAD_BYTES = 2 * MAX_REPLAY_BYTES;
/** The kernel takes an answer of this size at once, whether it is read or not. */
const SMALL_ANSWER_BYTES = 16_384;

/** Bounds what HTTP clients can cost on any route: in connections, in the thread's time, and in unread answers. */
export function limitTraffic(app: FastifyInstance, context: Context, callers: Callers): void {
  limitConnections(app, context, callers);
  servePipelinesInTurn(app, callers);
  paceRequests(app, context, callers);
  limitUnreadAnswers(app, callers);
}

/** A route's option that limits the requests of each address. Routes that are given the same one count together. */
export function perMinute(
  app: FastifyInstance,
  { limits }: Context,
  callers: Callers,
  name: LimitName,
  complaint: string,
) {
  const onRequest = app.rateLimit({
    max: limits[name],
    timeWindow: 60_000,
    keyGenerator: (request) => callers.addressOf(request.raw),
    errorResponseBuilder: () => new HttpError(429, "rate-limit", `${complaint} ${limitNote(limits, name)}`),
  });
  return { onRequest };
}

function limitConnections({ server }: FastifyInstance, { limits, pacer }: Context, callers: Callers): void {
  const open = new Map<string, number>();
  const count = (address: string, change: number): number => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
    return total;
  };
  server.on("connection", (socket: Socket) => {
    const { address, isProxy } = callers.peerOf(socket);
    socket.on("close", () => count(address, -1));
    if (count(address, 1) > limits.connectionsPerAddress + SPARE_CONNECTIONS && !isProxy) return void socket.destroy();
    // Node's parser takes its bytes straight from the kernel, unless somebody has asked for the socket's data.
    socket.on("data", ignore).off("data", ignore);
    new PacedReader(socket, pacer, address);
    paceReset(socket, pacer, address);
    // Each pipelined request listens for its connection's end.
    socket.setMaxListeners(0);
  });
}

/**
 * A client may send requests without waiting for the answers. Node would begin them all at once, and never close the
 * files that they had opened if the client then left. Here each begins when the one before it has been answered.
 */
function servePipelinesInTurn(app: FastifyInstance, callers: Callers): void {
  const budget = new ByteBudget(PIPELINED_BYTES.inAll);
  app.addHook("onRequest", ({ raw, socket }, reply, done) => {
    if (reply.raw.socket) return done();
    if (socket.destroyed) return;
    const release = budget.hold(callers.addressOf(raw), PIPELINED_BYTES.each, () => socket.destroy());
    socket.once("close", release);
    reply.raw.once("socket", () => {
      socket.off("close", release);
      release();
      done();
    });
  });
}

/** A request's work is done in several turns of the event loop. These two are where most of it is. */
function paceRequests(app: FastifyInstance, { pacer }: Context, callers: Callers): void {
  app.addHook("preHandler", ({ raw }, _reply, done) => {
    const address = callers.addressOf(raw);
    if (pacer.waitingFrom(address) >= MAX_WAITING_REQUESTS) done(new QueueFull(true));
    else pacer.run(address, done);
  });
  app.addHook("preSerialization", ({ raw }, _reply, payload, done) => {
    pacer.run(callers.addressOf(raw), () => done(null, payload));
  });
}

/** An answer stays in memory until its client has read it. */
function limitUnreadAnswers(app: FastifyInstance, callers: Callers): void {
  const budget = new ByteBudget(MAX_UNREAD_BYTES);
  app.addHook("onSend", ({ raw, socket }, reply, payload, done) => {
    const isWhole = typeof payload === "string" || Buffer.isBuffer(payload);
    if (!isWhole || payload.length <= SMALL_ANSWER_BYTES || socket.destroyed) return done(null, payload);
    // As bytes it waits outside the heap.
    const bytes = typeof payload === "string" ? Buffer.from(payload) : payload;
    const release = budget.hold(callers.addressOf(raw), bytes.length, () => socket.destroy());
    socket.once("close", release);
    reply.raw.once("finish", () => {
      socket.off("close", release);
      release();
    });
    done(null, bytes);
  });
}

function ignore(): void {}
