import { HERO_CLASSES, type HeroClass } from "../../shared/content/heroes.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Entrant } from "../../shared/rules/mode.ts";
import { FIRST_WORLD_ID } from "../../shared/rules/world.ts";
import { Refusal } from "./refusal.ts";
import { capacityOf, isBot, playersOf, type Seat, type SessionState } from "./state.ts";

const SEAT_IDS = FIRST_WORLD_ID - 1;
const BOT_NAMES = [
  "Ash",
  "Briar",
  "Cinder",
  "Dune",
  "Ember",
  "Flint",
  "Gorse",
  "Heath",
  "Ivy",
  "Juniper",
  "Kiln",
  "Loam",
];

export function entrantOf(seat: Seat): Entrant {
  return { id: seat.id, name: seat.name, class: seat.class, bot: isBot(seat) || seat.covered };
}

/** Names that differ only in case, or in how their accents are composed, would look like one player. */
export function isNameTaken(state: SessionState, name: string): boolean {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase();
  const folded = fold(name);
  return state.seats.some((seat) => fold(seat.name) === folded);
}

export function addSeat(state: SessionState, name: string, heroClass: HeroClass, tokenHash: string | null): Seat {
  const id = nextSeatId(state);
  const seat: Seat = { id, name, class: heroClass, tokenHash, covered: false, muted: false, wins: 0, points: 0 };
  state.seats.push(seat);
  state.lastSeatId = id;
  queueOnce(state, { type: "join", hero: entrantOf(seat) });
  return seat;
}

/** Ids go round, so one is used again only long after its hero has gone. */
function nextSeatId(state: SessionState): number {
  const taken = new Set([...state.seats, ...(state.world?.units ?? [])].map(({ id }) => id));
  for (let skipped = 0; skipped < SEAT_IDS; skipped++) {
    const id = ((state.lastSeatId + skipped) % SEAT_IDS) + 1;
    if (!taken.has(id)) return id;
  }
  // Heroes who have left a dungeon by its exit stay in the standings, and keep their ids.
  throw new Refusal("not-allowed", "This match has had all the heroes that it can.");
}

export function removeSeat(state: SessionState, seat: Seat): void {
  state.seats = state.seats.filter((other) => other !== seat);
  if (state.hostSeat === seat.id) state.hostSeat = null;
  const hasEntered = !state.queued.some((command) => command.type === "join" && command.hero.id === seat.id);
  state.queued = state.queued.filter((command) => unitOf(command) !== seat.id);
  if (hasEntered) queueOnce(state, { type: "leave", unit: seat.id });
}

/** Queues a command in place of any like it, so that the queue of a paused match cannot grow without end. */
export function queueOnce(state: SessionState, command: Command): void {
  if (state.phase !== "playing") return;
  state.queued = state.queued.filter((other) => other.type !== command.type || unitOf(other) !== unitOf(command));
  state.queued.push(command);
}

function unitOf(command: Command): number | null {
  if (command.type === "join") return command.hero.id;
  return "unit" in command ? command.unit : null;
}

function botsWanted(state: SessionState): number {
  return Math.max(0, Math.min(state.fillTo, capacityOf(state)) - playersOf(state).length);
}

export function removeSpareBots(state: SessionState): void {
  for (const bot of state.seats.filter(isBot).slice(botsWanted(state))) removeSeat(state, bot);
}

export function addMissingBots(state: SessionState): void {
  for (let missing = botsWanted(state) - state.seats.filter(isBot).length; missing > 0; missing--) addBot(state);
}

export function addBot(state: SessionState): void {
  const seated = (heroClass: HeroClass): number => state.seats.filter((seat) => seat.class === heroClass).length;
  const rarest = HERO_CLASSES.reduce((rarer, other) => (seated(other) < seated(rarer) ? other : rarer));
  addSeat(state, botName(state), rarest, null);
}

function botName(state: SessionState): string {
  for (let index = state.seats.filter(isBot).length; ; index++) {
    const round = Math.floor(index / BOT_NAMES.length);
    const name = `Bot ${BOT_NAMES[index % BOT_NAMES.length]}${round > 0 ? ` ${round + 1}` : ""}`;
    if (!isNameTaken(state, name)) return name;
  }
}
