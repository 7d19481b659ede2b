import { signal } from "@preact/signals";
import type { ChatLine } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";
import { t } from "../lib/i18n.ts";
import { messageOf } from "../lib/words.ts";
import { Outbox, type Unsaid } from "./outbox.ts";
import { loadNotes, saveNotes } from "./session-notes.ts";
import { read } from "./storage.ts";

export interface LogLine {
  key: number;
  kind: "chat" | "pending" | "refused" | "command" | "reply" | "recap" | "notable" | "error";
  name?: string;
  seat?: number;
  person?: string;
  /** It was said by a spectator. */
  watching?: boolean;
  /** It was said to your team alone. */
  toTeam?: boolean;
  text: string;
  /** Why a line of the player's own waits, or was refused. */
  cause?: string;
  /** A chat line's id, or an error. A later line about the same thing takes this one's place. */
  about?: string | Error;
}

type NewLine = Omit<LogLine, "key">;

const MAX_LINES = 80;

/** What you are told when your role changes to this one. */
const ROLE_NEWS = {
  host: () => t("You are now the host."),
  "stand-in": () => t("You stand in for the host until they are back."),
  guest: () => t("You are no longer the host."),
};

function roleOf({ isHost, session }: Connection): keyof typeof ROLE_NEWS {
  if (!isHost) return "guest";
  return session?.hostIsStandIn ? "stand-in" : "host";
}

function said({ id, seat, name, person, text, team }: ChatLine): NewLine {
  return { kind: "chat", name, seat, person, watching: seat === 0, toTeam: Boolean(team), text, about: id };
}

function unsaid(kind: "pending" | "refused", { id, text }: Unsaid, cause: string): NewLine {
  return { kind, text, cause, about: id };
}

function withLine(lines: readonly LogLine[], line: NewLine): readonly LogLine[] {
  const earlier = lines.find(({ kind, about }) => kind !== "chat" && about && about === line.about);
  if (line.kind === "pending" && earlier?.cause === line.cause) return lines;
  const key = (lines.at(-1)?.key ?? 0) + 1;
  return [...lines.filter((other) => other !== earlier), { ...line, key }].slice(-MAX_LINES);
}

/** Chat, the console's replies and the server's refusals. They are kept from the lobby through every match. */
export class Chat {
  /** The selection in the chat field if that had the focus as the screen changed, and otherwise null. */
  caret: [start: number, end: number] | null = null;
  /** The chat field sets this, to be given back a line that was refused. */
  takeBack: ((line: Unsaid) => void) | null = null;
  /** Those whom this browser has muted for itself, each by their `person`. */
  readonly muted = signal<Readonly<Record<string, number | undefined>>>(read("localStorage", "muted"));
  private readonly connection: Connection;
  private readonly code: string;
  private readonly log = signal<readonly LogLine[]>([]);
  private outbox: Outbox | undefined;

  constructor(connection: Connection, code: string) {
    this.connection = connection;
    this.code = code;
  }

  get lines(): readonly LogLine[] {
    return this.log.value.filter(({ person }) => !this.isMuted(person));
  }

  isMuted(person = ""): boolean {
    return Boolean(this.muted.value[person]);
  }

  /** Listens, and sends what this tab left unsent, until the returned function is called. A TV never calls this. */
  open(): () => void {
    const { connection, code } = this;
    const kept = loadNotes(code).unsaid ?? [];
    const refused = kept.flatMap((line) => (line.refusal ? unsaid("refused", line, line.refusal) : []));
    this.log.value = [...connection.chat.map(said), ...refused].reduce(withLine, []);
    let role = roleOf(connection);
    let match = connection.session?.matchNumber;
    const stops = [
      // A flood that is muted must not push the other lines out of the log.
      connection.on("chat", (line) => this.isMuted(line.person) || this.add(said(line))),
      connection.on("error", (error, lineId) => {
        // An order sent just as the match ended is refused, and the player need not be told.
        if (error.code !== "wrong-phase" && !lineId) this.note("error", messageOf(error), error);
      }),
      connection.on("session", ({ seats, matchNumber }) => {
        // Why you fell is news of one match, and would be taken for the next one's.
        if (matchNumber !== match) this.log.value = this.log.peek().filter(({ kind }) => kind !== "recap");
        match = matchNumber;
        // A seat's name changes when the operator blocks it.
        for (const { id, name } of seats) {
          const isOutdated = (line: LogLine): boolean => line.seat === id && line.name !== name;
          const lines = this.log.peek();
          if (lines.some(isOutdated))
            this.log.value = lines.map((line) => (isOutdated(line) ? { ...line, name } : line));
        }
        const before = role;
        role = roleOf(connection);
        if (role !== before) this.note("notable", ROLE_NEWS[role]());
      }),
    ];
    this.outbox = new Outbox(connection, kept, {
      waiting: (line, cause) => this.add(unsaid("pending", line, cause)),
      refused: (line, cause) => {
        this.add(unsaid("refused", line, cause));
        this.takeBack?.(line);
      },
      changed: (all) => saveNotes(code, { unsaid: all.length > 0 ? all : undefined }),
    });
    return () => {
      this.outbox?.stop();
      for (const stop of stops) stop();
    };
  }

  say(text: string, team?: Unsaid["team"]): void {
    this.outbox?.say(text, team);
  }

  /** Adds a line that only this page sees. */
  note(kind: "command" | "reply" | "recap" | "notable" | "error", text: string, about?: Error): void {
    this.add({ kind, text, about });
  }

  private add(line: NewLine): void {
    this.log.value = withLine(this.log.peek(), line);
  }
}
