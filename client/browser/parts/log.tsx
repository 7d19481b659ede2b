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
  const showNewest = (): void => log.current?.scrollTo(0, log.current.scrollHeight);
  useLayoutEffect(showNewest, [newest]);
  // Its lines wrap anew when a phone is turned.
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(showNewest);
    resizing.observe(log.current as HTMLElement);
    return () => resizing.disconnect();
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a log that scrolls must be in reach of the keyboard.
    <div ref={log} class="log" role="log" aria-label={label} aria-live={spoken ? "polite" : "off"} tabIndex={0}>
      {children}
    </div>
  );
}
