import { type Signal, signal } from "@preact/signals";
import { hostMay } from "../../../shared/protocol/host.ts";
import type { Announcement, HostControl, SeatInfo, SessionInfo, Whom } from "../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { View } from "../../../shared/rules/view.ts";
import type { Connection, Status } from "../../connection/connection.ts";
import { Chat } from "./chat.ts";
import { Delay } from "./delay.ts";
import { Feed } from "./feed.ts";
import { forgetSeat } from "./identity.ts";
import { leaveForGood } from "./leaving.ts";
import { loadNotes, saveNotes } from "./session-notes.ts";
import { go } from "./site.ts";

type Facts = Pick<Connection, "status" | "you" | "person" | "isHost" | "announcement"> & { session: SessionInfo };

/**
 * What the server has said of the session that the tab is in. Reading a property subscribes a component to it. Only
 * `feed.scene` changes at every tick.
 */
export class LiveSession {
  /** For sending, and for hearing the answer to one message. Its fields are not signals, so read those below. */
  readonly connection: Connection;
  readonly feed: Feed;
  readonly chat: Chat;
  readonly delay: Delay;
  /** Whose name the player has pressed, to report or mute them. */
  readonly pressed = signal<(Whom & { name: string }) | null>(null);
  private readonly facts: Signal<Facts>;
  private readonly latestSnapshot: Signal<View>;
  private readonly fileWarnings: Signal<readonly string[]>;
  private readonly stops: (() => void)[];

  constructor(connection: Connection, first: SessionInfo, view: View) {
    const readFacts = (): Facts => {
      const { session, status, you, person, isHost, announcement } = connection;
      return { session: session ?? first, status, you, person, isHost, announcement };
    };
    this.connection = connection;
    this.chat = new Chat(connection, first.id);
    const isHeard = ({ id }: { id: number }): boolean =>
      !this.chat.isMuted(connection.session?.seats.find((seat) => seat.id === id)?.person);
    const unmuted = (seen: View): View =>
      seen.signals.every(isHeard) && seen.emotes.every(isHeard)
        ? seen
        : { ...seen, signals: seen.signals.filter(isHeard), emotes: seen.emotes.filter(isHeard) };
    this.feed = new Feed(unmuted(view));
    this.delay = new Delay(connection);
    this.facts = signal(readFacts());
    this.latestSnapshot = signal(view);
    this.fileWarnings = signal(loadNotes(first.id).warnings ?? []);
    this.stops = [
      connection.on("view", (next, events, { type }) => {
        if (type === "diff") return this.feed.advance(unmuted(next), events);
        this.latestSnapshot.value = next;
        this.feed.cut(unmuted(next));
      }),
      connection.on("pong", () => this.delay.hearPong()),
      connection.on("status", () => this.delay.forgetPing()),
      connection.on("warnings", (warnings) => this.setWarnings(warnings)),
      ...(["session", "welcome", "host", "status", "announcement"] as const).map((event) =>
        connection.on(event, () => {
          this.facts.value = readFacts();
        }),
      ),
    ];
  }

  get session(): SessionInfo {
    return this.facts.value.session;
  }

  get status(): Status {
    return this.facts.value.status;
  }

  /** The id of your seat and hero, or null while you watch. */
  get you(): number | null {
    return this.facts.value.you;
  }

  get seat(): SeatInfo | undefined {
    return this.session.seats.find(({ id }) => id === this.you);
  }

  /** Who you are in the session's audience and queue, while you watch. */
  get person(): string | null {
    return this.facts.value.person;
  }

  get isHost(): boolean {
    return this.facts.value.isHost;
  }

  get announcement(): Announcement | null {
    return this.facts.value.announcement;
  }

  /** The view of the latest snapshot. Read what lasts a whole match from this, to be spared a redraw at every tick. */
  get snapshot(): View {
    return this.latestSnapshot.value;
  }

  get rules(): Ruleset {
    return this.snapshot.match.rules;
  }

  /** What the server had to say of the host's latest files. The tab keeps them through a reload. */
  get warnings(): readonly string[] {
    return this.fileWarnings.value;
  }

  setWarnings(warnings: string[]): void {
    this.fileWarnings.value = warnings;
    saveNotes(this.session.id, { warnings });
  }

  /** Whether you are the host, and the host of this session has that control. */
  may(control: HostControl["type"]): boolean {
    return this.isHost && hostMay(this.session, control);
  }

  /** Gives the seat up, and goes back to where the player came from. */
  leave(): void {
    const { id: code } = this.session;
    leaveForGood(code, this.connection);
    forgetSeat(code);
    saveNotes(code, { token: undefined, ready: false, unsaid: undefined });
    const { fromEditor, fromReplay } = loadNotes(code);
    if (fromReplay) location.replace(fromReplay);
    else go({ page: fromEditor ? "editor" : "front" });
  }

  /** Stops listening. Whoever opened the connection closes it. */
  stop(): void {
    for (const stop of this.stops) stop();
  }
}
