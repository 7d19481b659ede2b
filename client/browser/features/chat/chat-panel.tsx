import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Log } from "../../components/log.tsx";
import { Name } from "../../components/name.tsx";
import { actionOf, TALK } from "../../input/actions.ts";
import { watchFocus } from "../../input/focus.ts";
import { useKeyNames } from "../../input/key-names.ts";
import { language, rich, t } from "../../lib/i18n.ts";
import { isRightToLeft } from "../../lib/languages.ts";
import type { LogLine } from "../../state/chat.ts";
import type { LiveSession } from "../../state/session.ts";
import { loadNotes, saveNotes } from "../../state/session-notes.ts";
import { useSession, useStore } from "../../state/store.ts";
import type { ConsoleRunner } from "./console-runner.ts";
import { ChatName } from "./on-demand.ts";

/** Right-to-left text often brings these unseen marks along when it is pasted, and the server takes none. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
/** Safari ends a composition before it reports the key that ended it, and then marks that key only with this code. */
const COMPOSING_KEY_CODE = 229;
/** Words in Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT = /([\u0590-\u08FF]\S*(?: [\u0590-\u08FF]\S*)*)/;
const UNSAID_LABELS: Partial<Record<LogLine["kind"], () => string>> = {
  pending: () =>
    t({ message: "Waiting", context: "chat line", comment: "Before a line of yours that is not sent yet" }),
  refused: () => t("Not sent"),
};

/** Chat and the console share one line, and a switch says which it is. */
export function ChatPanel(): ComponentChildren {
  const live = useSession();
  const { session, you, isHost, chat } = live;
  const field = useRef<HTMLInputElement>(null);
  const [wantsConsole, setWantsConsole] = useState(false);
  const [sent, setSent] = useState(0);
  const keyNames = useKeyNames();
  const { controls } = useStore();
  const inLobby = session.phase === "lobby";
  const isSpectator = you === null;
  const mayChat = !isSpectator || isHost || session.spectatorChat;
  const isConsole = wantsConsole && !inLobby;
  const isShut = !isConsole && !mayChat;
  const runCommand = useConsole(live, isConsole);
  const [toTeam, showToTeam] = useState(() => loadNotes(session.id).toTeam ?? false);
  const setToTeam = (chosen: boolean): void => {
    showToTeam(chosen);
    saveNotes(session.id, { toTeam: chosen });
  };
  const say = useChatLine(live, field, isConsole, setToTeam);

  useLayoutEffect(() => {
    const binding = new AbortController();
    const focus = watchFocus(binding.signal);
    const press = (event: KeyboardEvent): void => {
      const action = actionOf(event, controls.peek().rebound);
      if (action === "cancel" && !isComposing(event)) {
        setWantsConsole(false);
        field.current?.blur();
      }
      const isTaken = action === "chat" ? focus.isOnChosenControl(event) : action === "teamChat" && !live.seat?.team;
      if (focus.isForThePage(event) || isTaken || !TALK.some((one) => one === action)) return;
      event.preventDefault();
      // An Enter that is still held from sending a line must not open another.
      if (event.repeat) return;
      setWantsConsole(action === "console");
      // What was begun for the team stays the team's.
      if (action === "teamChat" || !(field.current?.value || loadNotes(session.id).draft))
        setToTeam(action === "teamChat");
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
    } else if ((isConsole || isShut || say(toTeam)) && !inLobby) {
      // The keys go back to the hero. Only a command leaves the field open for the next.
      setWantsConsole(false);
      input.blur();
    }
  };
  return (
    <div class="talk">
      <Log label={t("Chat and console")} newest={chat.lines.at(-1)?.key} sent={sent} spoken>
        {chat.lines.map((line) => (
          <Said key={line.key} line={line} person={line.person} />
        ))}
      </Log>
      {isSpectator && mayChat && <ChatName />}
      <form class="talk-line" onSubmit={submit}>
        <input
          ref={field}
          aria-label={isConsole ? t("Console line") : t("Chat message")}
          placeholder={
            isConsole
              ? t({ message: "A command, or help", comment: "The command help must stay in English" })
              : toTeam
                ? t("To your team…")
                : mayChat
                  ? t("Say something…")
                  : t("Spectators' chat is off")
          }
          // A disabled field would lose the caret.
          readOnly={isShut}
          aria-disabled={isShut}
          dir={isConsole ? "ltr" : "auto"}
          autocomplete="off"
          enterkeyhint="send"
          onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
        />
        {!isConsole && (toTeam || Boolean(live.seat?.team)) && (
          <button
            type="button"
            class="tool to-team"
            title={t("Only to your team ({key})", { key: keyNames.of("teamChat") })}
            aria-pressed={toTeam}
            onClick={() => {
              setToTeam(!toTeam);
              field.current?.focus();
            }}
          >
            {t({ message: "Team", context: "chat switch", comment: "On a small button: speak to your team alone" })}
          </button>
        )}
        {!inLobby && (
          <button
            type="button"
            class="tool"
            aria-label={t("Console")}
            title={t("Console ({key})", { key: keyNames.console })}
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

/** With a `person`, the speaker's name can be pressed. */
export function Said({ line, person }: { line: LogLine; person?: string }): ComponentChildren {
  const { kind, name, watching, toTeam, text, cause } = line;
  const label = name ?? UNSAID_LABELS[kind]?.();
  // The numbers that follow a right-to-left name would otherwise be drawn before it.
  if (!label)
    return <p class={kind}>{text.split(RIGHT_TO_LEFT).map((run, at) => (at % 2 ? <bdi>{run}</bdi> : run))}</p>;
  const speaker = { name: person ? <Name name={label} whom={{ person }} /> : <bdi>{label}</bdi> };
  // What is in a `bdi` does not count towards the direction, so the line runs as its text does.
  return (
    <p class={toTeam ? "chat to-team" : kind} dir="auto">
      <b>
        <bdi dir={isRightToLeft(language()) ? "rtl" : "ltr"}>
          {watching
            ? rich("{name} (watching)", speaker)
            : toTeam
              ? rich("{name} (to the team)", speaker)
              : speaker.name}
        </bdi>
        :{" "}
      </b>
      {text}
      {cause && <small dir="auto"> {cause}</small>}
    </p>
  );
}

/**
 * Keeps what is typed in the chat field, and the caret, through a change of screen, a reload and a use of the console.
 * Returns a function that says what is in the field. It returns false if the line was refused at once.
 */
function useChatLine(
  { session, chat, seat }: LiveSession,
  field: RefObject<HTMLInputElement | null>,
  isConsole: boolean,
  setToTeam: (toTeam: boolean) => void,
): (toTeam: boolean) => boolean {
  /** The field holds a line that was refused. Enter sends it again, and typing begins a new one. */
  const holdsRefused = useRef(false);

  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    input.value = isConsole ? "" : (loadNotes(session.id).draft ?? "");
    if (isConsole) return;
    const binding = new AbortController();
    const on = <T extends keyof HTMLElementEventMap>(
      type: T,
      listener: (event: HTMLElementEventMap[T]) => void,
    ): void => input.addEventListener(type, listener, { signal: binding.signal });
    chat.takeBack = ({ text, team }) => {
      if (input.value) return;
      if (team) setToTeam(true);
      input.value = text;
      input.setSelectionRange(0, text.length);
      holdsRefused.current = true;
    };
    on("keydown", ({ key }) => {
      if (/^(Arrow|Home|End)/.test(key)) holdsRefused.current = false;
    });
    on("beforeinput", ({ inputType }) => {
      if (holdsRefused.current && inputType.startsWith("insert")) input.select();
    });
    on("input", () => {
      holdsRefused.current = false;
      saveNotes(session.id, { draft: input.value });
    });
    return () => {
      binding.abort();
      chat.takeBack = null;
      holdsRefused.current = false;
    };
  }, [isConsole]);

  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;

    // Without the focus, the next letters would steer the hero.
    if (chat.caret) {
      input.focus();
      input.setSelectionRange(...chat.caret);
    }
    return () => {
      chat.caret = document.activeElement === input ? [input.selectionStart ?? 0, input.selectionEnd ?? 0] : null;
    };
  }, []);

  return (toTeam) => {
    const input = field.current as HTMLInputElement;
    const text = input.value.replace(DIRECTION_CONTROLS, "").replaceAll("\t", " ").trim();
    input.value = "";
    holdsRefused.current = false;
    saveNotes(session.id, { draft: undefined });
    if (text) chat.say(text, toTeam ? seat?.team || true : undefined);
    return !holdsRefused.current;
  };
}

/** Returns a function that carries out one line of the roster language. Its script is fetched when the console opens. */
function useConsole(live: LiveSession, isOpen: boolean): (line: string) => void {
  const { status, chat } = live;
  const runner = useRef<Promise<ConsoleRunner | null> | null>(null);
  // Not while offline: a browser does not ask again for a script that it once failed to get.
  if (isOpen && status === "open") {
    runner.current ??= import("./console-runner.ts").then(
      (loaded) => new loaded.ConsoleRunner(live),
      () => null,
    );
  }
  useLayoutEffect(() => () => void runner.current?.then((loaded) => loaded?.stop()), []);

  return async (line) => {
    const loaded = await runner.current;
    if (loaded) return loaded.run(line);
    const cause = runner.current
      ? "the console did not load; reload the page"
      : "the server cannot be reached just now";
    chat.note("command", `> ${line}`);
    chat.note("error", `ERROR: ${cause}`);
  };
}
