import { useLayoutEffect, useRef } from "preact/hooks";
import type { LiveSession } from "../../state/session.ts";
import type { ConsoleRunner } from "./console-runner.ts";

/** Returns a function that carries out one line of the roster language. Its script is fetched when the console opens. */
export function useConsole(live: LiveSession, isOpen: boolean): (line: string) => void {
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
