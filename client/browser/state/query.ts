import { type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { messageOf } from "../lib/words.ts";

export const POLL_MS = 4000;

export interface Answer<T> {
  /** The latest answer. It stays when a later request fails. */
  answer?: T;
  /** Why the latest request failed, if it did. */
  problem?: string;
  askAgain(): void;
}

/** The answer to an HTTP request. A component subscribes by reading its `value`. */
export type Query<T> = ReadonlySignal<Answer<T>>;

/**
 * The server is asked when the first component subscribes, and then every `everyMs` while the tab is in sight. The
 * answer is dropped when the last one goes, so no screen opens on an old answer, or on that of another player.
 */
export function query<T>(ask: () => Promise<T>, everyMs?: number): Query<T> {
  let timer: ReturnType<typeof setInterval> | undefined;
  /** Counts the times that the answer was dropped. A reply to a request from before that is ignored. */
  let drops = 0;
  const askAgain = (): void => {
    const askedAt = drops;
    const keep = (changes: Partial<Answer<T>>): void => {
      if (askedAt === drops) state.value = { ...state.peek(), ...changes };
    };
    ask().then(
      (answer) => keep({ answer, problem: undefined }),
      (error) => keep({ problem: messageOf(error) }),
    );
  };
  const state = signal<Answer<T>>(
    { askAgain },
    {
      watched() {
        askAgain();
        if (everyMs) timer = setInterval(() => document.hidden || askAgain(), everyMs);
      },
      unwatched() {
        clearInterval(timer);
        drops++;
        state.value = { askAgain };
      },
    },
  );
  return state;
}

/** For a request that only this component makes. What several need is in the store. */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> {
  return useMemo(() => query(ask), []).value;
}

/** The same, repeated every few seconds. A new `ask` starts afresh. */
export function usePoll<T>(ask: () => Promise<T>): Answer<T> {
  return useMemo(() => query(ask, POLL_MS), [ask]).value;
}
