import { HERO_CLASSES, type HeroClass } from "../../shared/content/heroes.ts";
import { listed } from "../../shared/content/words.ts";
import { quoted } from "../../shared/formats/text.ts";
import type { Standing } from "../../shared/modes/standings.ts";
import { classNames } from "../../shared/rules/ruleset.ts";
import { FIRST_WORLD_ID } from "../../shared/rules/world.ts";
import type { Announcer } from "./announcer.ts";
import type { CommandQueue } from "./command-queue.ts";
import { isNameTaken, newBotName } from "./names.ts";
import { Refusal } from "./refusal.ts";
import {
  capacityOf,
  entrantOf,
  isBot,
  type Owning,
  playersOf,
  rulesIn,
  type Seat,
  type SeatingState,
} from "./state.ts";

const SEAT_IDS = FIRST_WORLD_ID - 1;

interface Needs {
  queue: CommandQueue;
  announcer: Announcer;
  /** Called when a seat's hero changes, so that the lobby's preview of the match is made again. */
  heroesChanged(): void;
}

/** Who has a seat. In a match, each change to a seat also queues the command that makes its hero follow. */
export class Seating {
  private readonly state: Owning<SeatingState>;
  private readonly needs: Needs;

  constructor(state: Owning<SeatingState>, needs: Needs) {
    this.state = state;
    this.needs = needs;
  }

  /** A bot gives its seat up to a player, so only players count. */
  get isFull(): boolean {
    return playersOf(this.state).length >= capacityOf(this.state);
  }

  withId(id: number): Seat {
    const seat = this.state.seats.find((other) => other.id === id);
    if (!seat) throw new Refusal("unknown-seat", `There is no seat ${id}.`);
    return seat;
  }

  requireClass(name: HeroClass): void {
    const classes = classNames(rulesIn(this.state));
    if (classes.includes(name)) return;
    throw new Refusal("bad-message", `class: in this session it must be ${listed(classes, "or")}, not ${quoted(name)}`);
  }

  addPlayer(name: string, heroClass: HeroClass, tokenHash: string): Seat {
    const { state } = this;
    if (isNameTaken(state.seats, name)) throw new Refusal("name-taken", "Somebody here already has that name.");
    const seat = this.add(name, heroClass, tokenHash);
    for (const bot of state.seats.filter(isBot).slice(this.botsWanted)) this.remove(bot);
    return seat;
  }

  remove(seat: Seat): void {
    this.state.seats = this.state.seats.filter((other) => other !== seat);
    this.needs.queue.removeHero(seat.id);
    this.needs.heroesChanged();
    this.needs.announcer.changed();
  }

  fillWithBots(): void {
    for (let missing = this.botsWanted - this.state.seats.filter(isBot).length; missing > 0; missing--) this.seatBot();
  }

  /** Adds a bot, and raises the number of heroes that later matches are filled up to. */
  addBot(): void {
    const { state } = this;
    if (state.seats.length >= capacityOf(state)) throw new Refusal("not-allowed", "Every seat is taken.");
    this.seatBot();
    state.fillTo = state.seats.length;
  }

  /** Removes a bot, and lowers the number of heroes that later matches are filled up to. */
  removeBot(bot = this.state.seats.findLast(isBot)): void {
    const { state } = this;
    if (!bot) throw new Refusal("not-allowed", "There is no bot to remove.");
    this.remove(bot);
    state.fillTo = state.seats.some(isBot) ? state.seats.length : 0;
  }

  setClass(seat: Seat, heroClass: HeroClass): void {
    this.requireClass(heroClass);
    if (heroClass !== seat.class) this.needs.heroesChanged();
    this.needs.queue.replace({ type: "setClass", unit: seat.id, class: heroClass });
    this.update(seat, { class: heroClass });
  }

  /** Has a bot play the seat's hero, or hands the hero back. */
  setCovered(seat: Seat, covered: boolean): void {
    if (covered !== seat.covered) this.needs.heroesChanged();
    this.needs.queue.replace({ type: "setBot", unit: seat.id, bot: covered });
    this.update(seat, { covered });
  }

  setToken(seat: Seat, tokenHash: string): void {
    this.update(seat, { tokenHash });
  }

  setMuted(seat: Seat, muted: boolean): void {
    this.update(seat, { muted });
  }

  setLocked(locked: boolean): void {
    this.state.locked = locked;
    this.needs.announcer.changed();
  }

  /** Adds a match's result to the totals of those who are still seated. They are announced with that result. */
  score(standings: readonly Standing[]): void {
    for (const { id, points, rank } of standings) {
      const seat = this.state.seats.find((other) => other.id === id);
      if (seat) Object.assign(seat, { points: seat.points + points, wins: seat.wins + Number(rank === 1) });
    }
  }

  private get botsWanted(): number {
    const { state } = this;
    return Math.max(0, Math.min(state.fillTo, capacityOf(state)) - playersOf(state).length);
  }

  private seatBot(): void {
    const { seats } = this.state;
    const seated = (heroClass: HeroClass): number => seats.filter((seat) => seat.class === heroClass).length;
    // Added classes go first, or in a small match nobody might meet them.
    const classes = [...classNames(rulesIn(this.state)).slice(HERO_CLASSES.length), ...HERO_CLASSES];
    const rarest = classes.reduce((rarer, other) => (seated(other) < seated(rarer) ? other : rarer));
    this.add(newBotName(seats), rarest, null);
  }

  private add(name: string, heroClass: HeroClass, tokenHash: string | null): Seat {
    const { state, needs } = this;
    const id = this.nextId();
    const seat: Seat = { id, name, class: heroClass, tokenHash, covered: false, muted: false, wins: 0, points: 0 };
    state.seats = [...state.seats, seat];
    state.lastSeatId = id;
    needs.queue.replace({ type: "join", hero: entrantOf(seat) });
    needs.heroesChanged();
    needs.announcer.changed();
    return seat;
  }

  /** In place, because `Presence` knows a seat by its identity. */
  private update(seat: Seat, changes: Partial<Seat>): void {
    Object.assign(seat, changes);
    this.needs.announcer.changed();
  }

  /** Ids count up and wrap round, so that a command or an event for a hero who has just left cannot reach a new one. */
  private nextId(): number {
    const { seats, world, lastSeatId } = this.state;
    const taken = new Set([...seats, ...(world?.units ?? [])].map(({ id }) => id));
    for (let skipped = 0; skipped < SEAT_IDS; skipped++) {
      const id = ((lastSeatId + skipped) % SEAT_IDS) + 1;
      if (!taken.has(id)) return id;
    }
    // Heroes who have left a dungeon by its exit stay in the standings, and keep their ids.
    throw new Refusal("not-allowed", "This match has had all the heroes that it can.");
  }
}
