import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/messages.ts";
import { isForThePage } from "../input/keyboard.ts";
import { Log } from "../parts/log.tsx";
import type { Live } from "../play/live.ts";
import { useConsole } from "../play/use-console.ts";
import type { TalkLine } from "../play/use-talk.ts";

/** Chat and the console share one line, and a switch says which it is. */
export function TalkPanel({ live }: { live: Live }): ComponentChildren {
  const { connection, session, talk } = live;
  const field = useRef<HTMLInputElement>(null);
  const [wantsConsole, setWantsConsole] = useState(false);
  const runCommand = useConsole(live);
  const inLobby = session.phase === "lobby";
  const mayChat = connection.you !== null;
  const isConsole = !inLobby && (wantsConsole || !mayChat);

  useLayoutEffect(() => {
    const open = (event: KeyboardEvent): void => {
      const onControl = event.target instanceof Element && event.target.matches("a, button");
      if (isForThePage(event) || (event.key !== "/" && (event.key !== "Enter" || onControl))) return;
      event.preventDefault();
      setWantsConsole(event.key === "/");
      field.current?.focus();
    };
    window.addEventListener("keydown", open);
    return () => window.removeEventListener("keydown", open);
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value.trim();
    input.value = "";
    if (text && isConsole) runCommand(text);
    else if (text) connection.send({ type: "chat", text });
    // After a word of chat the keys go back to the hero. The console stays open for the next command.
    if (!inLobby && !(text && isConsole)) input.blur();
  };
  return (
    <div class="talk">
      <Log label="Chat and console" newest={talk.lines.at(-1)?.key} spoken>
        {talk.lines.map((line) => (
          <Said key={line.key} line={line} />
        ))}
      </Log>
      <form class="talk-line" onSubmit={submit}>
        <input
          ref={field}
          aria-label={isConsole ? "Console line" : "Chat message"}
          placeholder={isConsole ? "A command, or help" : mayChat ? "Say something…" : "Only players chat"}
          disabled={!isConsole && !mayChat}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
        {mayChat && !inLobby && (
          <button
            type="button"
            class="tool"
            aria-label="Console"
            title="Console (/)"
            aria-pressed={isConsole}
            onClick={() => {
              setWantsConsole(!isConsole);
              field.current?.focus();
            }}
          >
            &gt;_
          </button>
        )}
      </form>
    </div>
  );
}

export function Said({ line: { kind, name, text } }: { line: TalkLine }): ComponentChildren {
  return (
    <p class={kind}>
      {name && (
        <b>
          <bdi>{name}</bdi>:{" "}
        </b>
      )}
      {text}
    </p>
  );
}
