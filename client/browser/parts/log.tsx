import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** Changes when a line is added. */
  newest: number | undefined;
  /** Whether a screen reader reads every new line. */
  spoken?: boolean;
  children: ComponentChildren;
}

/** A list of lines that scrolls to the newest. */
export function Log({ label, newest, spoken, children }: Props): ComponentChildren {
  const log = useRef<HTMLDivElement>(null);
  // An observer reports once after the next layout, so this forces none. It reports again when a phone is turned.
  useLayoutEffect(() => {
    const lines = log.current as HTMLElement;
    const resizing = new ResizeObserver(() => lines.scrollTo(0, lines.scrollHeight));
    resizing.observe(lines);
    return () => resizing.disconnect();
  }, [newest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a log that scrolls must be in reach of the keyboard.
    <div ref={log} class="log" role="log" aria-label={label} aria-live={spoken ? "polite" : "off"} tabIndex={0}>
      {children}
    </div>
  );
}
