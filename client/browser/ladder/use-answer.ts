import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../words.ts";

/** The answer to a question that is asked once, when its component is first shown. */
export function useAnswer<T>(ask: () => Promise<T>): { answer?: T; problem?: string } {
  const [state, setState] = useState<{ answer?: T; problem?: string }>({});
  useEffect(() => {
    ask().then(
      (answer) => setState({ answer }),
      (error) => setState({ problem: messageOf(error) }),
    );
  }, []);
  return state;
}
