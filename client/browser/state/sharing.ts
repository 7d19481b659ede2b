import { useEffect } from "preact/hooks";
import { POLL_MS } from "./query.ts";
import { useStore } from "./store.ts";

/** A tunnel's address can change at any time. This keeps it fresh in the links of a page that outlasts the change. */
export function useFreshAddress(): void {
  const { answer, askAgain } = useStore().serverInfo.value;
  const outlastsTunnel = answer?.sharing?.viaTunnel === false;
  useEffect(() => {
    if (!outlastsTunnel) return;
    const timer = setInterval(() => document.hidden || askAgain(), POLL_MS);
    return () => clearInterval(timer);
  }, [outlastsTunnel]);
}
