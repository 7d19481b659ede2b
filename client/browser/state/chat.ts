import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";
import { Outbox, type Unsaid } from "./outbox.ts";
import { loadTicket, saveTicket } from "./profile.ts";

export interface TalkLine {
  key: number;
  kind: "chat" | "pending" | "refused" | "command" | "reply" | "notable" | "error";
  name?: string;
  /** It was said by a spectator. */
  watching?: boolean;
  text: string;
  /** Why a line of the player's own waits, or was refused. */
  cause?: string;
  /** A chat line's id, or an error. A later line about the same thing takes this one's place. */
  about?: string | Error;
}

export interface Talk {
  lines: readonly TalkLine[];
  say(text: string): void;
  /** Adds a line that only this page sees. */
  note(kind: "command" | "reply" | "notable" | "error", text: string, about?: Error): void;
  /** The selection in the chat field if that had the focus as the screen changed, and otherwise null. */
  caret: { current: [start: number, end: number] | null };
  /** The field sets this, to be given back a line that was refused. */
  takeBack: { current: ((text: string) => void) | null };
}

type NewLine = Omit<TalkLine, "key">;

const MAX_LINES = 80;

function said({ id, seat, name, text }: ChatLine): NewLine {
  return { kind: "chat", name, watching: seat === 0, text, about: id };
}

function unsaid(kind: "pending" | "refused", { id, text }: Unsaid, cause: string): NewLine {
  return { kind, text, cause, about: id };
}

function withLine(lines: readonly TalkLine[], line: NewLine): readonly TalkLine[] {
  const earlier = lines.find(({ kind, about }) => kind !== "chat" && about && about === line.about);
  if (line.kind === "pending" && earlier?.cause === line.cause) return lines;
  const key = (lines.at(-1)?.key ?? 0) + 1;
  return [...lines.filter((other) => other !== earlier), { ...line, key }].slice(-MAX_LINES);
}

/** Chat, the console's replies and the server's refusals. They are kept from the lobby through every match. */
export function useTalk(connection: Connection): Talk {
  const [lines, setLines] = useState<readonly TalkLine[]>([]);
  const outbox = useRef<Outbox | null>(null);
  const caret: Talk["caret"] = useRef(null);
  const takeBack: Talk["takeBack"] = useRef(null);
  const add = (line: NewLine): void => setLines((old) => withLine(old, line));
  const code = connection.session?.id;

  useLayoutEffect(() => {
    if (!code) return;
    const kept = loadTicket(code).unsaid ?? [];
    const refused = kept.flatMap((line) => (line.refusal ? unsaid("refused", line, line.refusal) : []));
    setLines([...connection.chat.map(said), ...refused].reduce(withLine, []));
    const stops = [
      connection.on("chat", (line) => add(said(line))),
      connection.on("error", (error, lineId) => {
        // An order sent just as the match ended is refused, and the player need not be told.
        if (error.code !== "wrong-phase" && !lineId) add({ kind: "error", text: error.message, about: error });
      }),
      connection.on("host", () => add({ kind: "notable", text: "You are now the host." })),
    ];
    outbox.current = new Outbox(connection, kept, {
      waiting: (line, cause) => add(unsaid("pending", line, cause)),
      refused(line, cause) {
        add(unsaid("refused", line, cause));
        takeBack.current?.(line.text);
      },
      changed: (all) => saveTicket(code, { unsaid: all.length > 0 ? all : undefined }),
    });
    return () => {
      outbox.current?.stop();
      for (const stop of stops) stop();
    };
  }, [connection, code]);

  return {
    lines,
    caret,
    takeBack,
    say: (text) => outbox.current?.say(text),
    note: (kind, text, about) => add({ kind, text, about }),
  };
}
