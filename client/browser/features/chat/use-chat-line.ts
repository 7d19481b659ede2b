import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadTicket, saveTicket } from "../../state/profile.ts";
import type { LiveSession } from "../../state/session.ts";

/** Right-to-left text often brings these unseen marks along when it is pasted, and the server takes none. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;

/**
 * Keeps what is typed in the chat field, and the caret, through a change of screen, a reload and a use of the console.
 * Returns a function that says what is in the field. It returns false if the line was refused at once.
 */
export function useChatLine(
  { session, chat }: LiveSession,
  field: RefObject<HTMLInputElement | null>,
  isConsole: boolean,
): () => boolean {
  /** The field holds a line that was refused. Enter sends it again, and typing begins a new one. */
  const holdsRefused = useRef(false);

  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    input.value = isConsole ? "" : (loadTicket(session.id).draft ?? "");
    if (isConsole) return;
    const binding = new AbortController();
    const on = <T extends keyof HTMLElementEventMap>(
      type: T,
      listener: (event: HTMLElementEventMap[T]) => void,
    ): void => input.addEventListener(type, listener, { signal: binding.signal });
    chat.takeBack = (text) => {
      if (input.value) return;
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
      saveTicket(session.id, { draft: input.value });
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

  return () => {
    const input = field.current as HTMLInputElement;
    const text = input.value.replace(DIRECTION_CONTROLS, "").replaceAll("\t", " ").trim();
    input.value = "";
    holdsRefused.current = false;
    saveTicket(session.id, { draft: undefined });
    if (text) chat.say(text);
    return !holdsRefused.current;
  };
}
