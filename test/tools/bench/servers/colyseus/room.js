import { channel } from "node:diagnostics_channel";
import { Room, validate } from "@colyseus/core";
import { z } from "zod";
import { RELIC_NAMES } from "../../../../../dist/shared/content/relics.js";
import { createWorld, step, viewOf } from "../../../../../dist/shared/index.js";
import { heroesUpTo } from "../../players.js";
import { TICK_MS } from "../../scenarios.js";
import { Mirror } from "./copy.js";
import { BROADCASTS_EVENTS, packEvents } from "./events.js";
import { SideViews } from "./side-views.js";

const ticks = channel("tilefray:tick");

const count = z.int32().min(0);
const GOTO = z.object({ row: count, col: count, seq: count.optional() });
const TAKE_RELIC = z.object({ relic: z.enum(RELIC_NAMES) });
const SKILL = z.object({ slot: z.literal([1, 2]).optional(), row: count.optional(), col: count.optional() });
const STRIKE = z.object({ target: count.optional() });

/** Only the probe's check of the clients reads `view`, so the room does not pay for one while it is measured. */
class TickReport {
  constructor(room, events, lateMs) {
    this.session = room.roomId;
    this.world = room.world;
    this.events = events;
    this.lateMs = lateMs;
  }

  get view() {
    return viewOf(this.world);
  }
}

export class ArenaRoom extends Room {
  maxMessagesPerSecond = 200;
  queued = [];
  seated = 0;

  messages = {
    goto: validate(GOTO, (client, { row, col, seq }) =>
      this.queued.push({ type: "goto", unit: client.userData, row, col, seq }),
    ),
    takeRelic: validate(TAKE_RELIC, (client, { relic }) =>
      this.queued.push({ type: "takeRelic", unit: client.userData, relic }),
    ),
    strike: validate(STRIKE, (client, { target }) =>
      this.queued.push({ type: "strike", unit: client.userData, target }),
    ),
    skill: validate(SKILL, (client, { slot, row, col }) =>
      this.queued.push({ type: "skill", unit: client.userData, slot, row, col }),
    ),
    start: () => this.start(),
    pause: () => this.setTimestep(),
  };

  onCreate({ setup }) {
    this.world = createWorld({ ...setup, heroes: heroesUpTo(setup.seats) });
    this.mirror = new Mirror(this.world);
    this.state = this.mirror.state;
    this.sideViews = new SideViews(this.world, this.state);
  }

  onJoin(client, { plays }) {
    if (!plays) return;
    client.userData = ++this.seated;
    this.sideViews.admit(client, this.world.units[client.userData - 1].team);
  }

  /** Not `setFixedTimestep`: it makes up for its timer's drift with two steps at once, the first a whole tick late. */
  start() {
    this.dueMs = performance.now() + TICK_MS;
    this.setTimestep(() => this.tick(), TICK_MS);
    // Each tick sends its own patch. Set before the timestep, this would start a 60 Hz timer for the room's clock.
    this.patchRate = null;
  }

  tick() {
    const startMs = performance.now();
    const events = step(this.world, this.queued);
    this.queued = [];
    this.mirror.update();
    this.sideViews.update();
    if (!BROADCASTS_EVENTS) this.state.events = packEvents(events);
    else if (events.length > 0) this.broadcast("events", events);
    this.broadcastPatch();
    ticks.publish(new TickReport(this, events, Math.max(0, performance.now() - this.dueMs)));
    // An interval counts from its last start. Its drift is not held against it as lateness, but shows in the tick rate.
    this.dueMs = startMs + TICK_MS;
  }
}
