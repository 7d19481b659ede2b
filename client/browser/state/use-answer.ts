import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../lib/words.ts";

/** The answer to a question that is asked when its component is first shown, and after that only by `askAgain`. */
export function useAnswer<T>(ask: () => Promise<T>): { answer?: T; problem?: string; askAgain(): void } {
  const [state, setState] = useState<{ answer?: T; problem?: string }>({});
  const askAgain = (): void => {
    ask().then(
      (answer) => setState({ answer }),
      (error) => setState({ problem: messageOf(error) }),
    );
  };
  useEffect(askAgain, []);
  return { ...state, askAgain };
}
