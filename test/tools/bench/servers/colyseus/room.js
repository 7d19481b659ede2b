import { channel } from "node:diagnostics_channel";
import { Room, validate } from "@colyseus/core";
import { z } from "zod";
import { createWorld, step, viewOf } from "../../../../../dist/shared/index.js";
import { DIRECTIONS } from "../../../../../dist/shared/rules/grid.js";
import { heroesUpTo } from "../../players.js";
import { TICK_MS } from "../../scenarios.js";
import { Mirror } from "./copy.js";
import { BROADCASTS_EVENTS, packEvents } from "./events.js";

const ticks = channel("tilefray:tick");

const count = z.int32().min(0);
const MOVE = z.object({ dir: z.enum(DIRECTIONS).nullable(), seq: count.optional() });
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
    move: validate(MOVE, (client, { dir, seq }) => this.queued.push({ type: "move", unit: client.userData, dir, seq })),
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
  }

  onJoin(client, { plays }) {
    if (plays) client.userData = ++this.seated;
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
    if (!BROADCASTS_EVENTS) this.state.events = packEvents(events);
    else if (events.length > 0) this.broadcast("events", events);
    this.broadcastPatch();
    ticks.publish(new TickReport(this, events, Math.max(0, performance.now() - this.dueMs)));
    // An interval counts from its last start. Its drift is not held against it as lateness, but shows in the tick rate.
    this.dueMs = startMs + TICK_MS;
  }
}
