import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../lib/words.ts";
import type { Answer } from "./worker.ts";

/** The report of a replay file, or why there is none. It is null while a worker is making it. */
export function useReport(getFile: () => Promise<Uint8Array>): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const finish = (given: Answer): void => {
      worker.terminate();
      setAnswer(given);
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
    worker.onerror = () => finish({ problem: "The replay could not be read. Reload the page to try again." });
    getFile().then(
      (file) => worker.postMessage(file),
      (error) => finish({ problem: messageOf(error) }),
    );
    return () => worker.terminate();
  }, []);
  return answer;
}
