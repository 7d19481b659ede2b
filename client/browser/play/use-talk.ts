import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../connection/connection.ts";

export interface TalkLine {
  key: number;
  kind: "chat" | "command" | "reply" | "notable" | "error";
  name?: string;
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

/** Chat, the console's replies and the server's refusals. They are kept from the lobby through every match. */
export function useTalk(connection: Connection): Talk {
  const [lines, setLines] = useState<TalkLine[]>(() =>
    connection.chat.slice(-MAX_LINES).map(({ name, text }, at) => ({ key: at + 1, kind: "chat", name, text })),
  );
  const caret = useRef<number | null>(null);
  const add = useCallback((line: Omit<TalkLine, "key">) => {
    setLines((old) => [...old.slice(1 - MAX_LINES), { ...line, key: (old.at(-1)?.key ?? 0) + 1 }]);
  }, []);
  useLayoutEffect(
    () => connection.on("chat", ({ name, text }) => add({ kind: "chat", name, text })),
    [connection, add],
  );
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
