import { signal } from "@preact/signals";
import { hasClass } from "../../../../shared/rules/ruleset.ts";
import type { Connection } from "../../../connection/connection.ts";
import { join } from "../../../connection/enter.ts";
import type { Pilot } from "../../input/pilot.ts";
import { messageOf } from "../../lib/words.ts";
import type { Pad } from "../../state/gamepads.ts";
import { loadBrowserMark, rememberSeat } from "../../state/identity.ts";
import { leaveForGood } from "../../state/leaving.ts";
import { loadProfile, madeUpName } from "../../state/profile.ts";
import type { LiveSession } from "../../state/session.ts";
import { loadNotes, type SofaPlace } from "../../state/session-notes.ts";
import { SERVER } from "../../state/site.ts";
import { followSession, type Store } from "../../state/store.ts";
import { codeOf } from "../join/entry.ts";
import { forgetOwnPlayer, loadPlayer, savePlayer } from "./players.ts";

const NAME_TRIES = 6;

/** One place on the sofa. It is a player like any other, with its own key and socket, so the server knows of no sofa. */
export class SofaSeat {
  /** The page's store, but with this seat's session in it. So the page's cards work for this seat as they are. */
  readonly store: Store;
  /** Since when its pad has been missing, or null while it is there. */
  readonly unpluggedAt = signal<number | null>(null);
  /** Why it could not join, or was sent away. */
  readonly problem = signal<string | null>(null);
  saved: SofaPlace;
  /** Its plate sets these two. */
  pilot: Pilot | null = null;
  onPad: ((pad: Pad | undefined) => void) | null = null;

  private readonly screen: LiveSession;
  private readonly code: string;
  private hangUp: (() => void) | null = null;
  private isClosed = false;

  constructor(store: Store, screen: LiveSession, saved: SofaPlace) {
    this.store = { ...store, live: signal(null) };
    this.screen = screen;
    this.code = screen.session.id;
    this.saved = saved;
  }

  get live(): LiveSession | null {
    return this.store.live.value;
  }

  /** With `ask`, it does not take a seat from another tab. After a reload the server may still hold this tab's socket. */
  async enter(ask: boolean, name?: string): Promise<void> {
    try {
      const connection = await this.join(ask, name);
      if (this.isClosed) connection.close();
      else this.follow(connection);
    } catch (error) {
      if (codeOf(error) !== "seat-in-use" || !this.saved.isOwn) return this.lose(error);
      this.saved = { ...this.saved, isOwn: false };
      await this.enter(ask);
    }
  }

  /** The server knows no change of name, so the player leaves and comes back. Their key keeps their points. */
  rename(name: string): void {
    if (this.live) leaveForGood(this.code, this.live.connection);
    this.hangUp?.();
    void this.enter(false, name);
  }

  leave(): void {
    if (this.live) leaveForGood(this.code, this.live.connection);
    if (this.saved.isOwn) forgetOwnPlayer(this.code);
    this.close();
  }

  /** The server keeps the seat for a while. */
  close(): void {
    this.isClosed = true;
    this.hangUp?.();
  }

  /** Nobody is asked for anything: a name that is taken gives way to another, and the screen has shown the password. */
  private async join(ask: boolean, wanted?: string): Promise<Connection> {
    const { code, saved, screen } = this;
    const player = loadPlayer(code, saved);
    const { hostToken, token } = saved.isOwn ? loadNotes(code) : {};
    const options = {
      key: player.key,
      class: hasClass(screen.rules, player.class) ? player.class : loadProfile().class,
      browser: loadBrowserMark(),
      invitation: screen.session.invitation ?? undefined,
      hostToken,
      ask: ask && !token,
    };
    const names = [wanted ?? [], player.name, Array.from({ length: NAME_TRIES }, madeUpName)].flat();
    for (;;) {
      const name = names.shift() as string;
      try {
        const connection = await join(SERVER, code, { ...options, name });
        savePlayer(code, saved, { name });
        if (saved.isOwn) rememberSeat(code, name);
        if (connection.reason === "full") connection.queue(name, options.class);
        return connection;
      } catch (error) {
        if (codeOf(error) !== "name-taken" || names.length === 0) throw error;
      }
    }
  }

  private follow(connection: Connection): void {
    const unfollow = followSession(this.store, connection);
    connection.on("status", (_, reason) => reason && this.lose(reason));
    this.hangUp = () => {
      unfollow();
      connection.close();
    };
  }

  private lose(error: unknown): void {
    this.hangUp?.();
    this.problem.value = messageOf(error);
  }
}
