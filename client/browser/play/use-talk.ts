import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";

export interface TalkLine {
  key: number;
  kind: "chat" | "command" | "reply" | "notable" | "error";
  name?: string;
  /** It was said by a spectator. */
  watching?: boolean;
  text: string;
}

export interface Talk {
  lines: readonly TalkLine[];
  /** Adds a line that only this page sees. */
  note(kind: Exclude<TalkLine["kind"], "chat">, text: string): void;
  /** Where the caret stood if the player was typing as the screen changed, and otherwise null. */
  caret: { current: number | null };
}

const MAX_LINES = 80;

function said({ seat, name, text }: ChatLine): Omit<TalkLine, "key"> {
  return { kind: "chat", name, watching: seat === 0, text };
}

/** Chat, the console's replies and the server's refusals. They are kept from the lobby through every match. */
export function useTalk(connection: Connection): Talk {
  const [lines, setLines] = useState<TalkLine[]>(() =>
    connection.chat.slice(-MAX_LINES).map((line, at) => ({ ...said(line), key: at + 1 })),
  );
  const caret = useRef<number | null>(null);
  const add = useCallback((line: Omit<TalkLine, "key">) => {
    setLines((old) => [...old.slice(1 - MAX_LINES), { ...line, key: (old.at(-1)?.key ?? 0) + 1 }]);
  }, []);
  useLayoutEffect(() => connection.on("chat", (line) => add(said(line))), [connection, add]);
  useLayoutEffect(() => {
    return connection.on("error", ({ code, message }) => {
      // An order sent just as the match ended is refused, and the player need not be told.
      if (code !== "wrong-phase") add({ kind: "error", text: message });
    });
  }, [connection, add]);
  useLayoutEffect(
    () => connection.on("host", () => add({ kind: "notable", text: "You are now the host." })),
    [connection, add],
  );
  return { lines, caret, note: (kind, text) => add({ kind, text }) };
}
