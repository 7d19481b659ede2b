import { sum } from "../figures.js";

export const CATEGORIES = ["devtools.timeline", "v8.execute"];
export const FRAME_MARK = "frame";

/**
 * Every way into the page's code. Chromium's own `ScriptDuration` is not used, as it leaves out microtasks,
 * in which the whole HUD is rendered.
 */
const SCRIPT = ["FunctionCall", "RunMicrotasks", "EvaluateScript"];

/**
 * Times for a frame, on the CPU of the page's main thread, between the first frame and the last. The script's includes
 * the layouts and collections that fall inside it. The thread's includes rasterising the canvas, where there is no GPU.
 */
export function figuresOf(events) {
  const marks = events
    .filter(({ name, args }) => name === "TimeStamp" && args.data.message === FRAME_MARK)
    .sort((a, b) => a.ts - b.ts);
  if (marks.length < 2) throw new Error("the page drew fewer than two frames");
  const [first, last, frames] = [marks[0], marks.at(-1), marks.length - 1];
  const calls = events
    .filter(({ pid, tid, tdur, name }) => pid === first.pid && tid === first.tid && tdur && SCRIPT.includes(name))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const usInside = ({ tts, tdur }) => Math.max(0, Math.min(last.tts, tts + tdur) - Math.max(first.tts, tts));
  return {
    scriptMs: sum(outermost(calls).map(usInside)) / 1000 / frames,
    threadMs: (last.tts - first.tts) / 1000 / frames,
    framesPerSecond: frames / ((last.ts - first.ts) / 1e6),
  };
}

function outermost(calls) {
  let end = 0;
  return calls.filter(({ ts, dur }) => {
    if (ts < end) return false;
    end = ts + dur;
    return true;
  });
}
