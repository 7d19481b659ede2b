import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Log } from "../../components/log.tsx";
import { actionOf } from "../../input/actions.ts";
import { watchFocus } from "../../input/focus.ts";
import { useKeyNames } from "../../input/key-names.ts";
import type { LogLine } from "../../state/chat.ts";
import { useSession } from "../../state/store.ts";
import { ChatName } from "./chat-name.tsx";
import { useChatLine } from "./use-chat-line.ts";
import { useConsole } from "./use-console.ts";

/** Safari ends a composition before it reports the key that ended it, and then marks that key only with this code. */
const COMPOSING_KEY_CODE = 229;
/** Words in Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT = /([\u0590-\u08FF]\S*(?: [\u0590-\u08FF]\S*)*)/;
const UNSAID_LABELS: Partial<Record<LogLine["kind"], string>> = { pending: "Waiting", refused: "Not sent" };

/** Chat and the console share one line, and a switch says which it is. */
export function ChatPanel(): ComponentChildren {
  const live = useSession();
  const { session, you, isHost, chat } = live;
  const field = useRef<HTMLInputElement>(null);
  const [wantsConsole, setWantsConsole] = useState(false);
  const [sent, setSent] = useState(0);
  const keyNames = useKeyNames();
  const inLobby = session.phase === "lobby";
  const isSpectator = you === null;
  const mayChat = !isSpectator || isHost || session.spectatorChat;
  const isConsole = wantsConsole && !inLobby;
  const isShut = !isConsole && !mayChat;
  const runCommand = useConsole(live, isConsole);
  const say = useChatLine(live, field, isConsole);

  useLayoutEffect(() => {
    const binding = new AbortController();
    const focus = watchFocus(binding.signal);
    const press = (event: KeyboardEvent): void => {
      const action = actionOf(event);
      if (action === "cancel" && !isComposing(event)) {
        setWantsConsole(false);
        field.current?.blur();
      }
      const opensChat = action === "chat" && !focus.isOnChosenControl(event);
      if (focus.isForThePage(event) || !(opensChat || action === "console")) return;
      event.preventDefault();
      // An Enter that is still held from sending a line must not open another.
      if (event.repeat) return;
      setWantsConsole(action === "console");
      field.current?.focus();
    };
    window.addEventListener("keydown", press, { signal: binding.signal });
    return () => binding.abort();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value.trim();
    if (text) setSent(sent + 1);
    if (isConsole && text) {
      input.value = "";
      runCommand(text);
    } else if ((isConsole || isShut || say()) && !inLobby) {
      // The keys go back to the hero. Only a command leaves the field open for the next.
      setWantsConsole(false);
      input.blur();
    }
  };
  return (
    <div class="talk">
      <Log label="Chat and console" newest={chat.lines.at(-1)?.key} sent={sent} spoken>
        {chat.lines.map((line) => (
          <Said key={line.key} line={line} />
        ))}
      </Log>
      {isSpectator && mayChat && <ChatName />}
      <form class="talk-line" onSubmit={submit}>
        <input
          ref={field}
          aria-label={isConsole ? "Console line" : "Chat message"}
          placeholder={isConsole ? "A command, or help" : mayChat ? "Say something…" : "Spectators' chat is off"}
          // A disabled field would lose the caret.
          readOnly={isShut}
          aria-disabled={isShut}
          dir={isConsole ? "ltr" : "auto"}
          autocomplete="off"
          enterkeyhint="send"
          onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
        />
        {!inLobby && (
          <button
            type="button"
            class="tool"
            aria-label="Console"
            title={`Console (${keyNames.console})`}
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

/** While Chinese, Japanese or Korean is being composed, Enter picks a word and Escape drops it. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}

export function Said({ line: { kind, name, watching, text, cause } }: { line: LogLine }): ComponentChildren {
  const label = name ?? UNSAID_LABELS[kind];
  // The numbers that follow a right-to-left name would otherwise be drawn before it.
  if (!label)
    return <p class={kind}>{text.split(RIGHT_TO_LEFT).map((run, at) => (at % 2 ? <bdi>{run}</bdi> : run))}</p>;
  // What is in a `bdi` does not count towards the direction, so the line runs as its text does.
  return (
    <p class={kind} dir="auto">
      <b>
        <bdi dir="ltr">
          <bdi>{label}</bdi>
          {watching && " (watching)"}
        </bdi>
        :{" "}
      </b>
      {text}
      {cause && <small dir="ltr"> {cause}</small>}
    </p>
  );
}
