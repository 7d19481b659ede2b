import { useEffect, useState } from "preact/hooks";

const POLL_MS = 4000;

/** The latest answer to a question that is asked every few seconds while the tab is in sight. */
export function usePoll<T>(ask: () => Promise<T>): { answer?: T; failed: boolean } {
  const [state, setState] = useState<{ answer?: T; failed: boolean }>({ failed: false });
  useEffect(() => {
    const poll = (): void => {
      ask().then(
        (answer) => setState({ answer, failed: false }),
        () => setState((old) => ({ ...old, failed: true })),
      );
    };
    poll();
    const timer = setInterval(() => document.hidden || poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [ask]);
  return state;
}
