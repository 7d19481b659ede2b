import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Follows a value, but changes at most once in `ms`. It catches up when the value has stopped changing. */
export function usePaced<T>(value: T, ms: number): T {
  const [, redraw] = useState({});
  const shown = useRef({ value, at: 0 }).current;
  const now = performance.now();
  if (value !== shown.value && now >= shown.at + ms) Object.assign(shown, { value, at: now });
  useLayoutEffect(() => {
    if (value === shown.value) return;
    const timer = setTimeout(redraw, ms, {});
    return () => clearTimeout(timer);
  });
  return shown.value;
}
