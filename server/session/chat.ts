import { nanoid } from "nanoid";
import { CHAT_BURST, type ChatLine, type ClientMessage } from "../../shared/protocol/messages.ts";
import type { Clock } from "../clock.ts";
import { TokenBucket, TokenBuckets } from "../fairness/token-bucket.ts";
import type { Limits } from "../limits.ts";
import type { Announcer } from "./announcer.ts";
import type { HostRole } from "./host/role.ts";
import type { Outlet, Recorder, ViewerId } from "./ports.ts";
import { Refusal } from "./refusal.ts";
import { requireFreeName } from "./seats/names.ts";
import type { People } from "./seats/people.ts";
import type { Presence } from "./seats/presence.ts";
import { requireTeams, teammatesOf } from "./seats/teams.ts";
import { type ChatState, type Owning, playersOf, type Seat, seatsBeside } from "./state.ts";

const RECENT_LINES = 40;
/** Each is stored with the session. Those beyond so many lose the private lines if they reload. */
const MAX_EARLY_SPECTATORS = 100;
/** All of a session's spectators share the first. The second keeps one of them from using it up. */
const CROWD = { perSecond: 1, burst: 10 };
const EACH = { perSecond: 0.25, burst: 5 };
/** A line is written to every viewer, so the larger a session is, the fewer lines it takes. */
const WRITES = { perSecond: 5000, burst: 10_000 };

export const MUTED = "The host has muted you.";

interface Deps {
  clock: Clock;
  limits: Limits;
  outlet: Outlet;
  recorder: Recorder;
  presence: Presence;
  people: People;
  host: HostRole;
  announcer: Announcer;
}

type Speaker = Pick<ChatLine, "seat" | "person" | "name">;

/** Who may speak, and what was said lately. */
export class Chat {
  private readonly state: Owning<ChatState>;
  private readonly deps: Deps;
  private readonly crowd: TokenBucket;
  private readonly writes: TokenBucket;
  /** By who speaks and not by socket, so that coming back refills nothing. */
  private readonly allowances: TokenBuckets;
  private readonly spectators = new TokenBuckets(EACH.perSecond, EACH.burst);

  constructor(state: Owning<ChatState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
    this.crowd = new TokenBucket(CROWD.perSecond, CROWD.burst, deps.clock.now());
    this.writes = new TokenBucket(WRITES.perSecond, WRITES.burst, deps.clock.now());
    this.allowances = new TokenBuckets(deps.limits.chatsPerMinute / 60, CHAT_BURST);
  }

  say(viewer: ViewerId, { text, id = nanoid(12), team = false }: Extract<ClientMessage, { type: "chat" }>): void {
    const { state, deps } = this;
    if (state.chat.some((line) => line.id === id)) return;
    const member = team === false ? null : this.memberOf(viewer, team);
    const line = { id, ...this.speaker(viewer), text, ...(member && { team: member.team }) };
    const readers = member && deps.presence.viewersOf(teammatesOf(state, member));
    this.spendLine(viewer, line, readers?.length ?? deps.presence.size);
    state.chat = [...state.chat.slice(1 - RECENT_LINES), line];
    state.linesSaid++;
    deps.recorder.changed();
    if (readers) for (const reader of readers) deps.outlet.tell(reader, { type: "chat", ...line });
    else deps.outlet.announce({ type: "chat", ...line });
  }

  /** The recent lines that a viewer may read. */
  linesFor(viewer: ViewerId): readonly ChatLine[] {
    const { chat, linesSaid, chatFrom } = this.state;
    // A crowd that gets the same list shares its bytes.
    if (linesSaid - chatFrom >= chat.length && chat.every(({ team }) => !team)) return chat;
    const { presence } = this.deps;
    const seat = presence.seatOf(viewer);
    const reader = seat ? this.readerOf(seat) : presence.spectators.get(viewer)?.person;
    const firstLine = this.firstLineOf(reader);
    return chat.filter(({ team }, index) => {
      const number = linesSaid - chat.length + index;
      return number >= firstLine && (!team || (team === seat?.team && number >= seat.teamChatFrom));
    });
  }

  /** For when the session opens to other people: what has been said stays with those who are inside now. */
  keepFromNewcomers(): void {
    const { state } = this;
    const spectators = [...this.deps.presence.spectators.values()].filter(({ keyHash }) => keyHash !== null);
    const inside = [
      ...playersOf(state).map((seat) => this.readerOf(seat)),
      ...spectators.slice(0, MAX_EARLY_SPECTATORS).map(({ person }) => person),
    ];
    state.earlyReaders = inside.map((reader) => ({ reader, from: this.firstLineOf(reader) }));
    state.chatFrom = state.linesSaid;
  }

  allowSpectators(allowed: boolean): void {
    this.state.spectatorChat = allowed;
    this.deps.announcer.changed();
  }

  private readerOf(seat: Seat): string {
    return this.deps.people.idOfSeat(seat) ?? `seat ${seat.tokenHash}`;
  }

  private firstLineOf(reader: string | undefined): number {
    const { earlyReaders, chatFrom } = this.state;
    return earlyReaders.find((early) => early.reader === reader)?.from ?? chatFrom;
  }

  /** A line may have waited, offline, while its sender was moved. It must not then reach the new team. */
  private memberOf(viewer: ViewerId, team: true | number): Seat {
    const seat = this.deps.presence.seatOf(viewer);
    requireTeams(this.state);
    if (!seat) throw new Refusal("not-player", "Spectators have no team.");
    if (team !== true && team !== seat.team) throw new Refusal("not-allowed", "You are not on that team.");
    return seat;
  }

  private speaker(viewer: ViewerId): Speaker {
    const { presence, people, host } = this.deps;
    const seat = presence.seatOf(viewer);
    if (seat) {
      if (seat.muted) throw new Refusal("muted", MUTED);
      return { seat: seat.id, person: people.personOf(seat), name: seat.name };
    }
    const spectator = presence.requireSpectator(viewer);
    const { person, name, keyHash, browser } = spectator;
    if (host.isHeldBy(viewer)) return { seat: 0, person, name: name ?? "Host" };
    if (name === null) throw new Refusal("not-player", "Give a name to chat while you watch.");
    if (people.is("muted", person, browser)) throw new Refusal("muted", MUTED);
    if (!this.state.spectatorChat) throw new Refusal("muted", "The host has turned the spectators' chat off.");
    // A player may have taken the name since.
    requireFreeName(seatsBeside(this.state, keyHash), name);
    this.spendTurn(person);
    return { seat: 0, person, name };
  }

  private spendTurn(person: string): void {
    const nowMs = this.deps.clock.now();
    const own = this.spectators.of(person, nowMs);
    if (own.isSpent(nowMs)) {
      const perMinute = EACH.perSecond * 60;
      throw new Refusal(
        "rate-limit",
        `Too many chat lines. A spectator may say ${EACH.burst} at once, and then ${perMinute} a minute.`,
      );
    }
    if (!this.crowd.spend(nowMs)) {
      throw new Refusal("rate-limit", "The spectators are saying a lot. Try again in a few seconds.");
    }
    own.spend(nowMs);
  }

  private spendLine(viewer: ViewerId, speaker: Speaker, readers: number): void {
    const { clock, limits } = this.deps;
    const nowMs = clock.now();
    if (!this.allowances.of(this.identityOf(viewer, speaker), nowMs).spend(nowMs)) {
      throw new Refusal(
        "rate-limit",
        `Too many chat lines. The limit is ${CHAT_BURST} at once, and then ${limits.chatsPerMinute} a minute.`,
      );
    }
    if (!this.writes.spend(nowMs, readers)) {
      throw new Refusal("rate-limit", "A lot is being said. Try again in a few seconds.");
    }
  }

  /** Somebody without a key is known by their seat, or by the host's role, or else by their socket. */
  private identityOf(viewer: ViewerId, { seat, person }: Speaker): string {
    return seat === 0 && this.deps.host.isHeldBy(viewer) ? "host" : String(person);
  }
}
