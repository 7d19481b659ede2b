import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchFocus } from "../input/focus.ts";
import { Log } from "../parts/log.tsx";
import type { Live } from "../play/live.ts";
import { useChatLine } from "../play/use-chat-line.ts";
import { useConsole } from "../play/use-console.ts";
import type { TalkLine } from "../play/use-talk.ts";
import { ChatName } from "./chat-name.tsx";

/** Chat and the console share one line, and a switch says which it is. */
export function TalkPanel({ live }: { live: Live }): ComponentChildren {
  const { connection, session, talk } = live;
  const field = useRef<HTMLInputElement>(null);
  const [wantsConsole, setWantsConsole] = useState(false);
  const runCommand = useConsole(live);
  const { say, setDraft } = useChatLine(live, field);
  const inLobby = session.phase === "lobby";
  const isSpectator = connection.you === null;
  const mayChat = !isSpectator || connection.isHost || session.spectatorChat;
  const isConsole = !inLobby && (wantsConsole || !mayChat);

  useLayoutEffect(() => {
    const binding = new AbortController();
    const focus = watchFocus(binding.signal);
    const open = (event: KeyboardEvent): void => {
      const opensChat = event.key === "Enter" && !focus.isOnChosenControl(event);
      if (focus.isForThePage(event) || !(opensChat || event.key === "/")) return;
      event.preventDefault();
      // An Enter that is still held from sending a line must not open another.
      if (event.repeat) return;
      setWantsConsole(event.key === "/");
      field.current?.focus();
    };
    window.addEventListener("keydown", open, { signal: binding.signal });
    return () => binding.abort();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value.trim();
    if (text && !isConsole && !say(text)) return;
    setDraft("");
    if (text && isConsole) runCommand(text);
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
      {isSpectator && mayChat && <ChatName live={live} />}
      <form class="talk-line" onSubmit={submit}>
        <input
          ref={field}
          aria-label={isConsole ? "Console line" : "Chat message"}
          placeholder={isConsole ? "A command, or help" : mayChat ? "Say something…" : "Spectators' chat is off"}
          disabled={!isConsole && !mayChat}
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => setDraft(event.currentTarget.value)}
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

export function Said({ line: { kind, name, watching, text } }: { line: TalkLine }): ComponentChildren {
  return (
    <p class={kind}>
      {name && (
        <b>
          <bdi>{name}</bdi>
          {watching && " (watching)"}:{" "}
        </b>
      )}
      {text}
    </p>
  );
}
