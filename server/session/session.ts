import { isOrder } from "../../shared/modes/orders.ts";
import type { SessionSummary } from "../../shared/protocol/api.ts";
import { hostMay } from "../../shared/protocol/host.ts";
import type { ErrorMessage, Welcome } from "../../shared/protocol/messages.ts";
import type { View } from "../../shared/rules/view.ts";
import type { Clock } from "../clock.ts";
import { requireTry } from "./options/moment.ts";
import type { Admission, Answer, Outlet, OwnerInlet, ViewerGreeting, ViewerId, ViewerMessage } from "./ports.ts";
import { idOf, Refusal, refusalOf, SEAT_GONE } from "./refusal.ts";
import type { Place } from "./seats/admission.ts";
import type { Visitor } from "./seats/visitors.ts";
import { createServices, type SessionDeps, type SessionServices } from "./services.ts";
import type { EncodedFrame } from "./sides.ts";
import type { Seat, SessionState } from "./state.ts";

const ABSENCES_EVERY_MS = 250;
const PAUSE_WHEN_EMPTY_MS = 30_000;

/** One join code's lobby and matches. Messages and time come in here, and go on to the service that deals with them. */
export class Session implements OwnerInlet {
  readonly state: SessionState;
  private readonly services: SessionServices;
  private readonly clock: Clock;
  private readonly outlet: Outlet;
  private absencesAtMs = 0;
  private wantedAtMs: number;

  constructor(state: SessionState, deps: SessionDeps) {
    this.state = state;
    this.services = createServices(state, deps);
    this.clock = deps.clock;
    this.outlet = deps.outlet;
    this.wantedAtMs = deps.clock.now();
  }

  get summary(): SessionSummary {
    return this.services.announcer.summary;
  }

  /** The number of its units and viewers. The cost of a beat grows with it. */
  get size(): number {
    const { seats, world } = this.state;
    return (world?.units ?? seats).length + this.services.presence.size;
  }

  get visitors(): Visitor[] {
    return this.services.visitors.all();
  }

  get view(): View {
    return this.services.series.match.view;
  }

  /** For how long no player or host has been here. Spectators count only while they have a match to watch. */
  abandonedMs(nowMs: number): number {
    const { presence, host } = this.services;
    if (presence.playerCount > 0 || host.isWatching || this.isWatched || presence.isExcused(nowMs)) {
      this.wantedAtMs = nowMs;
    }
    return nowMs - this.wantedAtMs;
  }

  /** A dungeon without heroes runs but never ends, so watching one does not keep its session alive. */
  private get isWatched(): boolean {
    const { presence, series } = this.services;
    return presence.size > 0 && series.isRunning && series.match.view.units.some((unit) => unit.class);
  }

  /** The first thing that a new session does. */
  open(): void {
    if (this.state.options.moment) this.removeBlockedNames();
    this.services.seating.settleBots();
    if (this.state.options.cup) this.services.cups.prepare(this.state.options.cup);
    if (this.state.options.autoStart) this.services.series.start(this.state.options.countdown);
  }

  /** The first thing that a session from the store does. */
  reopen(): void {
    this.services.series.recovered();
    this.enforceBans();
    this.removeBlockedNames();
  }

  removeBlockedNames(): void {
    this.services.renaming.enforce();
  }

  enforceBans(): void {
    this.services.bans.enforce();
  }

  /** Ends a match that is under way, as its host can. */
  endMatch(): void {
    if (this.state.phase === "playing") this.outlet.broadcast(this.services.series.end());
  }

  /** The last thing that a session does when nobody wants it any more. */
  abandon(): void {
    this.services.series.abandoned();
  }

  greet(viewer: ViewerId, greeting: ViewerGreeting): Answer {
    const { bans, greetings, admissions, visitors, series, announcer } = this.services;
    try {
      bans.requireNone(greeting);
      const place = admissions.admit(viewer, greetings.settle(viewer, greeting));
      if (greeting.type === "resume" && greeting.leave) return this.giveUp(viewer);
      greetings.accepted(viewer, greeting);
      visitors.arrived(viewer, greeting);
      series.viewerArrived();
      announcer.announceIfDue(this.clock.now());
      return this.welcome(viewer, place);
    } catch (error) {
      return refusalOf(error);
    }
  }

  /** In one step with the greeting. Were the seat held in between, its player could be refused on coming back by key. */
  private giveUp(viewer: ViewerId): Answer {
    this.services.departures.leave(viewer);
    return SEAT_GONE;
  }

  /** All that an admitted viewer is sent first, with the session as it is now. */
  welcome(viewer: ViewerId, place: Place): Admission {
    const { host, announcer, chat, series } = this.services;
    const welcome: Welcome = { type: "welcome", ...place, host: host.isHeldBy(viewer) };
    return {
      type: "admission",
      welcome,
      info: announcer.info,
      chat: chat.linesFor(viewer),
      snapshot: series.match.snapshot(),
    };
  }

  receive(viewer: ViewerId, message: ViewerMessage): undefined {
    try {
      this.handle(viewer, message);
    } catch (error) {
      this.outlet.tell(viewer, { ...refusalOf(error), ...idOf(message) });
    }
  }

  drop(viewer: ViewerId): void {
    this.services.departures.drop(viewer);
  }

  noteOutage(): void {
    this.services.presence.noteOutage(this.clock.now());
  }

  /** Called once a tick's length, in every phase. If it plays a tick it returns the diff, for `show`. */
  beat(nowMs: number): EncodedFrame | null {
    const { series, announcer, presence, departures, waiting, shuffle, cups } = this.services;
    if (nowMs >= this.absencesAtMs) {
      this.absencesAtMs = nowMs + ABSENCES_EVERY_MS;
      departures.checkAbsences(nowMs);
      this.services.visitors.forgetOld(nowMs);
      waiting.advance(nowMs);
      shuffle.finishIfRated();
      if (presence.playerCount > 0) series.startIfAgreed(nowMs);
    }
    if (presence.size > 0) {
      series.countDown();
      cups.countDown(nowMs);
    }
    series.renewPreviewIfDue();
    series.showResultIfDue(nowMs);
    announcer.announceIfDue(nowMs);
    if (announcer.withholdsMatch) return null;
    return series.isRunning && presence.emptyMs(nowMs) < PAUSE_WHEN_EMPTY_MS ? series.tick() : null;
  }

  show(diff: EncodedFrame): void {
    this.outlet.broadcast(diff);
  }

  dismissAll(farewell: ErrorMessage): void {
    for (const viewer of this.services.presence.all()) this.outlet.dismiss(viewer, farewell);
  }

  /** Acts on one valid message, or throws a `Refusal`. It may queue commands, but only a tick changes the world. */
  private handle(viewer: ViewerId, message: ViewerMessage): void {
    const { presence, departures, seating, waiting, host, controls, chat, series, announcer } = this.services;
    const own = presence.seatOf(viewer);
    if (own) presence.markUsed(own);
    else if (!presence.has(viewer)) throw new Refusal("not-joined", "Send join, watch or resume first.");
    if (isOrder(message) && message.type !== "setClass" && message.type !== "signal" && message.type !== "emote") {
      // The hero comes from the socket's seat and never from the message, so nobody can steer another's.
      series.order(Object.assign(message, { unit: required(own).id }));
      return;
    }
    switch (message.type) {
      case "leave":
        departures.leave(viewer);
        break;
      case "setClass":
        seating.setClass(required(own), message.class);
        break;
      case "setTeam":
        seating.setTeam(required(own), message.team);
        break;
      case "takeHero":
        this.takeHero(viewer, required(own), message.hero);
        break;
      case "chat":
        chat.say(viewer, message);
        break;
      case "report":
        this.services.reporting.report(viewer, message);
        break;
      case "signal":
        this.services.signals.signal(required(own), message);
        break;
      case "emote":
        this.services.signals.emote(required(own), message);
        break;
      case "ready":
        series.requireNoMatch();
        series.vote(required(own), message.ready, message.countdown);
        break;
      case "rematch":
        series.requirePhase("finished");
        // A host who may not change the game, because it is shared with strangers, has a vote like anybody else.
        if (host.isHeldBy(viewer) && hostMay(announcer.info, "configure")) series.rematch(message.countdown);
        else series.vote(required(own), true, message.countdown);
        break;
      case "vote":
        this.services.cups.vote(required(own), message.offer);
        break;
      case "queue":
        waiting.enqueue(viewer, message);
        break;
      case "unqueue":
        waiting.remove(presence.requireSpectator(viewer).person);
        break;
      default:
        if (!host.isHeldBy(viewer)) throw new Refusal("not-host", "Only the host can do that.");
        controls.obey(message);
        this.confirm(viewer, message);
    }
    announcer.announceIfDue(this.clock.now());
  }

  /** Only a welcome tells a viewer their hero, so they are asked to greet again. */
  private takeHero(viewer: ViewerId, seat: Seat, hero: number): void {
    const { series, seating, host } = this.services;
    const { id } = seat;
    requireTry(this.state);
    series.requireNoMatch();
    if (hero !== id) {
      seating.changeHero(seat, hero);
      host.seatRenumbered(id, hero);
    }
    this.outlet.recall(viewer);
  }

  /** A change is confirmed after the notice and the snapshot that show it. */
  private confirm(viewer: ViewerId, message: ViewerMessage): void {
    const { id } = idOf(message);
    if (!id) return;
    const tell = (): void => this.outlet.tell(viewer, { type: "receipt", id });
    if (message.type === "configure") this.services.announcer.afterNotice(tell);
    else tell();
  }
}

function required(seat: Seat | undefined): Seat {
  if (seat) return seat;
  throw new Refusal("not-player", "Spectators cannot do that. Send join to take a seat.");
}
