import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textFault } from "../../../shared/formats/names.ts";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/messages.ts";
import { loadTicket, saveTicket } from "../memory.ts";
import type { Live } from "./live.ts";

interface ChatLine {
  /** Returns whether the line was taken. If it was not, the log says why. */
  say(text: string): boolean;
  setDraft(text: string): void;
}

const REFUSALS = ["muted", "rate-limit", "not-player", "name-taken"];

/** Keeps what is typed in a field until it has been said: through a change of screen, a reload and a refusal. */
export function useChatLine({ connection, session, talk }: Live, field: RefObject<HTMLInputElement | null>): ChatLine {
  const unheard = useRef("");
  const setDraft = (draft: string): void => {
    if (field.current && field.current.value !== draft) field.current.value = draft;
    saveTicket(session.id, { draft });
  };

  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    const { caret } = talk;
    input.value = loadTicket(session.id).draft ?? "";
    // Without the focus, the rest of the line would steer the hero.
    if (input.value && caret.current !== null) {
      input.focus();
      input.setSelectionRange(caret.current, caret.current);
    }
    const stops = [
      connection.on("chat", ({ text }) => {
        if (text === unheard.current) unheard.current = "";
      }),
      connection.on("error", ({ code }) => {
        if (REFUSALS.includes(code) && !input.value) setDraft(unheard.current);
      }),
    ];
    return () => {
      caret.current = document.activeElement === input ? input.selectionStart : null;
      for (const stop of stops) stop();
    };
  }, [connection]);

  const say = (text: string): boolean => {
    const fault = textFault(text, MAX_CHAT_LENGTH);
    if (fault) {
      talk.note("error", `A message ${fault}.`);
      return false;
    }
    if (connection.status !== "open") talk.note("reply", "Your message will be sent when the connection is back.");
    unheard.current = text;
    connection.send({ type: "chat", text });
    return true;
  };
  return { say, setDraft };
}
