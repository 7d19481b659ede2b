import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** Changes when a line is added. */
  newest: number | undefined;
  /** Changes when the reader sends a line, and so wants to see the end. */
  sent?: number;
  /** Whether a screen reader reads every new line. */
  spoken?: boolean;
  /** The latest lines, each with a key. */
  children: VNode[];
}

/** This near to the end counts as the end, since a zoomed page scrolls by parts of a pixel. */
const SLACK_PX = 2;
const MAX_KEPT_LINES = 500;

/** A list of lines that follows the newest, but stands still while its reader has scrolled back. */
export function Log({ label, newest, sent, spoken, children }: Props): ComponentChildren {
  const log = useRef<HTMLDivElement>(null);
  const reader = useRef({ follows: true, top: 0, size: "", lines: children }).current;
  // Old lines stay while they may be read. Were they dropped, the rest would move up.
  const dropped = reader.follows ? 0 : reader.lines.findIndex(({ key }) => key === children[0]?.key);
  reader.lines = [...reader.lines.slice(0, Math.max(0, dropped)).slice(-MAX_KEPT_LINES), ...children];

  useLayoutEffect(() => {
    reader.follows = true;
  }, [sent]);
  // An observer reports once after the next layout, so this forces none. It reports again when a phone is turned.
  useLayoutEffect(() => {
    const lines = log.current as HTMLElement;
    const resizing = new ResizeObserver(() => {
      if (reader.follows) lines.scrollTo(0, lines.scrollHeight);
      reader.top = lines.scrollTop;
      reader.size = sizeOf(lines);
    });
    resizing.observe(lines);
    return () => resizing.disconnect();
  }, [newest, sent]);

  // More lines may have come by the time that our own scrolling is reported, so only a move upwards stops following.
  const noteScroll = ({ currentTarget }: Event): void => {
    // Turning a phone moves the lines too, and that is reported before the new size is.
    if (sizeOf(currentTarget as HTMLElement) !== reader.size) return;
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as HTMLElement;
    const isAtEnd = scrollHeight - clientHeight - scrollTop <= SLACK_PX;
    if (isAtEnd || scrollTop < reader.top) reader.follows = isAtEnd;
    reader.top = scrollTop;
  };
  return (
    <div
      ref={log}
      class="log"
      role="log"
      aria-label={label}
      aria-live={spoken ? "polite" : "off"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a log that scrolls must be in reach of the keyboard.
      tabIndex={0}
      onScroll={noteScroll}
    >
      {reader.lines}
    </div>
  );
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): string {
  return `${clientWidth}x${clientHeight}`;
}
