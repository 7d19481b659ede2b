import { HERO_CLASSES, type HeroClass } from "../../../shared/content/heroes.ts";
import { listed } from "../../../shared/content/words.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { type Standing, winnersOf } from "../../../shared/modes/standings.ts";
import { classNames, hasClass } from "../../../shared/rules/ruleset.ts";
import { FIRST_WORLD_ID, findById } from "../../../shared/rules/world.ts";
import type { Clock } from "../../clock.ts";
import type { Announcer } from "../announcer.ts";
import { heroesOf, type Moment, requireNoTry } from "../options/moment.ts";
import { Refusal } from "../refusal.ts";
import type { CommandQueue } from "../series/command-queue.ts";
import {
  capacityOf,
  entrantOf,
  isBot,
  isClosed,
  namedSeats,
  type Owning,
  playersOf,
  rulesIn,
  type Seat,
  type SeatingState,
} from "../state.ts";
import { hashToken } from "../tokens.ts";
import { newBotNames, requireFreeName } from "./names.ts";
import { botNamesOf, freeSeatOf, seatToTake } from "./takeover.ts";
import { botsWanted, classForBot, formerTeam, requireTeams, smallestTeam, spareBot, teamForPlayer } from "./teams.ts";

const SEAT_IDS = FIRST_WORLD_ID - 1;

type Newcomer = Pick<Seat, "name" | "class" | "tokenHash" | "keyHash" | "browser"> &
  Partial<Pick<Seat, "wins" | "points" | "muted">>;

/** What a bot's seat has of a player. */
const NOBODY = { tokenHash: null, keyHash: null, browser: null };

interface Deps {
  clock: Clock;
  queue: CommandQueue;
  announcer: Announcer;
  /** Called when a seat's hero changes, so that the lobby's preview of the match is made again. */
  heroesChanged(): void;
  playerSeated(): void;
}

/** Who has a seat. In a match, each change to a seat also queues the command that makes its hero follow. */
export class Seating {
  private readonly state: Owning<SeatingState>;
  private readonly deps: Deps;

  constructor(state: Owning<SeatingState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** A bot gives its seat up to a player, so only players count. */
  get freeSeats(): number {
    return isClosed(this.state) ? 0 : capacityOf(this.state) - playersOf(this.state).length;
  }

  /** Without respawns, a hurt player could leave and join again with full HP. So the match then takes nobody new. */
  closeMatchIfHurt(leaver: Seat): void {
    const { state } = this;
    // In a try the hero stays, with its wounds.
    if (state.options.moment) return;
    const hero = findById(state.world?.units ?? [], leaver.id);
    const isLastStanding = MODES[state.options.setup.mode].lastOneStanding && !rulesIn(state).settings.respawn;
    if (isLastStanding && hero && hero.hp < hero.maxHp) state.closedMatch = state.matchId;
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

  /** The class, or another if the house rules that added it are gone. */
  classLike(name: HeroClass): HeroClass {
    return hasClass(rulesIn(this.state), name) ? name : HERO_CLASSES[0];
  }

  withKey(keyHash: string | null): Seat | undefined {
    return keyHash === null ? undefined : this.state.seats.find((seat) => seat.keyHash === keyHash);
  }

  hasSeatAt(browser: string | null): boolean {
    return browser !== null && this.state.seats.some((seat) => seat.browser === browser);
  }

  withToken(token: string): Seat | undefined {
    const hash = hashToken(token);
    return this.state.seats.find((seat) => seat.tokenHash === hash);
  }

  /** Only a try has a `hero` to ask for. */
  addPlayer(player: Newcomer, hero?: number): Seat {
    const { state } = this;
    const { moment } = state.options;
    requireFreeName(namedSeats(state), player.name);
    const seat = moment
      ? this.takeOver(hero === undefined ? seatToTake(state, moment, player) : freeSeatOf(state, hero), player)
      : this.add({ ...player, team: formerTeam(state, player) ?? teamForPlayer(state) });
    this.settleBots();
    this.deps.playerSeated();
    return seat;
  }

  /** Between the matches of a try, a player changes places with a bot. */
  changeHero(seat: Seat, hero: number): void {
    const bot = freeSeatOf(this.state, hero);
    const placeOf = ({ id, class: heroClass, team }: Seat): Partial<Seat> => ({ id, class: heroClass, team });
    const left = placeOf(seat);
    this.update(seat, placeOf(bot));
    this.update(bot, left);
    this.settleBots();
  }

  remove(seat: Seat): void {
    if (this.state.options.moment) {
      this.takeOver(seat, { ...NOBODY, name: seat.name });
      return;
    }
    this.state.seats = this.state.seats.filter((other) => other !== seat);
    this.deps.queue.removeHero(seat.id);
    this.deps.heroesChanged();
    this.deps.announcer.changed();
  }

  /** Removes and seats bots until the match is filled and its sides are even. */
  settleBots(): void {
    const { state } = this;
    if (state.options.moment) {
      this.settleTry(state.options.moment);
      return;
    }
    const sides = botsWanted(state);
    for (const bot of sides.flatMap(({ bots, wanted }) => bots.slice(wanted))) this.remove(bot);
    // Without respawns, a fresh bot in mid-match would undo the fighting so far.
    if (state.phase === "playing" && !rulesIn(state).settings.respawn) return;
    const names = newBotNames(state.seats);
    for (const { team, bots, wanted } of sides) {
      for (let seated = bots.length; seated < wanted; seated++) this.seatBot(team, names.next().value);
    }
  }

  /** Adds a bot, and raises the number of heroes that later matches are filled up to. */
  addBot(): void {
    const { state } = this;
    if (state.seats.length >= capacityOf(state)) throw new Refusal("not-allowed", "Every seat is taken.");
    this.seatBot(smallestTeam(state), newBotNames(state.seats).next().value);
    state.fillTo = state.seats.length;
  }

  /** Removes a bot, and lowers the number of heroes that later matches are filled up to. */
  removeBot(bot = spareBot(this.state)): void {
    const { state } = this;
    requireNoTry(state);
    if (!bot) throw new Refusal("not-allowed", "There is no bot to remove.");
    this.remove(bot);
    state.fillTo = state.seats.some(isBot) ? state.seats.length : 0;
  }

  setClass(seat: Seat, heroClass: HeroClass): void {
    if (this.state.phase !== "playing") requireNoTry(this.state);
    this.requireClass(heroClass);
    if (heroClass !== seat.class) this.deps.heroesChanged();
    this.deps.queue.replace({ type: "setClass", unit: seat.id, class: heroClass });
    this.update(seat, { class: heroClass });
  }

  /** During a match the change waits for its end, so that nobody can go over to the winning side. */
  setTeam(seat: Seat, team: number): void {
    requireNoTry(this.state);
    const teams = requireTeams(this.state);
    if (team < 1 || team > teams) throw new Refusal("bad-message", `team: must be from 1 to ${teams}`);
    this.setTeams(new Map([[seat, team]]));
  }

  /** The host's way to `setTeam`. */
  movePlayer(seat: Seat, team: number): void {
    if (isBot(seat)) throw new Refusal("not-allowed", "Bots go by themselves to the side that needs them.");
    this.setTeam(seat, team);
  }

  /** Moves them all at once, so that no bot comes or goes in between. */
  setTeams(teams: ReadonlyMap<Seat, number>): void {
    for (const [seat, team] of teams) this.update(seat, { nextTeam: team === seat.team ? null : team });
    if (this.state.phase !== "playing") this.changeTeams();
  }

  /** Fits the seats to the session's new options. Players keep their teams if there are as many as before. */
  refit(teamsBefore: number): void {
    const { state } = this;
    const { teams } = state.options.setup;
    state.fillTo = state.options.bots;
    [...playersOf(state), ...state.seats.filter(isBot)].forEach((seat, index) => {
      const team = teams === teamsBefore ? seat.team : teams && (index % teams) + 1;
      this.update(seat, { team, nextTeam: null, class: this.classLike(seat.class), ready: false });
    });
    this.settleBots();
  }

  /** Moves the players who have asked for another team. */
  changeTeams(): void {
    const movers = this.state.seats.filter((seat) => seat.nextTeam !== null);
    if (movers.length === 0) return;
    for (const seat of movers) this.update(seat, { team: seat.nextTeam ?? seat.team, nextTeam: null });
    this.deps.heroesChanged();
    this.settleBots();
  }

  /** The hero stops, because a key that was held down can no longer be let go. */
  playerDropped(seat: Seat): void {
    this.deps.queue.replace({ type: "halt", unit: seat.id });
    this.deps.announcer.changed();
  }

  /** Has a bot play the seat's hero, or hands the hero back. */
  setCovered(seat: Seat, covered: boolean): void {
    if (covered !== seat.covered) this.deps.heroesChanged();
    this.deps.queue.replace({ type: "setBot", unit: seat.id, bot: covered && this.state.options.coverAbsent });
    this.update(seat, { covered });
  }

  /** For when its player has joined again. */
  renew(seat: Seat, tokenHash: string, browser: string | null): void {
    this.update(seat, { tokenHash, browser: browser ?? seat.browser });
  }

  setMuted(seat: Seat, muted: boolean): void {
    this.update(seat, { muted });
  }

  setReady(seat: Seat, ready: boolean): void {
    this.update(seat, { ready });
  }

  setLocked(locked: boolean): void {
    this.state.locked = locked;
    this.deps.announcer.changed();
  }

  /** Adds a match's result to the totals of those who are still seated. They are announced with that result. */
  score(standings: readonly Standing[]): void {
    const { mode } = this.state.options.setup;
    const winners = winnersOf(mode, standings);
    for (const hero of standings) {
      const seat = this.state.seats.find(({ id }) => id === hero.id);
      if (!seat) continue;
      Object.assign(seat, {
        points: seat.points + MODES[mode].score(hero),
        wins: seat.wins + Number(winners.includes(hero)),
      });
    }
  }

  clearTotals(): void {
    for (const seat of this.state.seats) Object.assign(seat, { wins: 0, points: 0 });
  }

  private seatBot(team: number, name: string): void {
    this.add({ ...NOBODY, name, class: classForBot(this.state, team), team });
  }

  /** Gives every hero of the moment its seat, and the bots their names. In the lobby each has the moment's class again. */
  private settleTry(moment: Moment): void {
    const { state, deps } = this;
    const names = botNamesOf(state, moment);
    for (const hero of heroesOf(moment)) {
      const { id } = hero;
      const own = { name: names.get(id) as string, class: hero.class as HeroClass };
      const seat = state.seats.find((other) => other.id === id);
      if (!seat) this.put(id, { ...NOBODY, ...own, team: state.options.setup.teams && hero.team });
      if (seat && state.phase === "lobby") this.update(seat, { class: own.class });
      if (!seat || !isBot(seat) || seat.name === own.name) continue;
      this.update(seat, { name: own.name });
      deps.queue.replace({ type: "rename", unit: id, name: own.name });
    }
    deps.heroesChanged();
  }

  /** In a try, puts a player or a bot in the place of another. The hero stays as it is. */
  private takeOver(old: Seat, newcomer: Omit<Newcomer, "class">): Seat {
    const { state, deps } = this;
    state.seats = state.seats.filter((other) => other !== old);
    const seat = this.put(old.id, { ...newcomer, class: old.class, team: old.team });
    deps.queue.replace({ type: "setBot", unit: seat.id, bot: isBot(seat) });
    deps.queue.replace({ type: "rename", unit: seat.id, name: seat.name });
    return seat;
  }

  private add(newcomer: Newcomer & Pick<Seat, "team">): Seat {
    const { state, deps } = this;
    const seat = this.put(this.nextId(), newcomer);
    state.lastSeatId = seat.id;
    deps.queue.replace({ type: "join", hero: entrantOf(seat, state) });
    deps.heroesChanged();
    return seat;
  }

  private put(id: number, newcomer: Newcomer & Pick<Seat, "team">): Seat {
    const { state, deps } = this;
    const seat: Seat = {
      id,
      nextTeam: null,
      teamChatFrom: state.linesSaid,
      takenAt: deps.clock.date(),
      covered: false,
      muted: false,
      ready: false,
      wins: 0,
      points: 0,
      ...newcomer,
    };
    state.seats = [...state.seats, seat];
    deps.announcer.changed();
    return seat;
  }

  /** In place, because `Presence` knows a seat by its identity. */
  private update(seat: Seat, changes: Partial<Seat>): void {
    const changesTeam = changes.team !== undefined && changes.team !== seat.team;
    Object.assign(seat, changes, changesTeam && { teamChatFrom: this.state.linesSaid });
    this.deps.announcer.changed();
  }

  /** Ids count up and wrap round, so that a command or an event for a hero who has just left cannot reach a new one. */
  private nextId(): number {
    const { seats, world, lastSeatId } = this.state;
    const gone = world?.departures.map(({ hero }) => hero) ?? [];
    const taken = new Set([...seats, ...(world?.units ?? []), ...gone].map(({ id }) => id));
    for (let skipped = 0; skipped < SEAT_IDS; skipped++) {
      const id = ((lastSeatId + skipped) % SEAT_IDS) + 1;
      if (!taken.has(id)) return id;
    }
    // Heroes who have left a dungeon by its exit stay in the standings, and keep their ids.
    throw new Refusal("not-allowed", "This match has had all the heroes that it can.");
  }
}
