import { useLayoutEffect, useState } from "preact/hooks";

/** Whether a media query holds. A part that the style sheets hide on this screen then need not be rendered. */
export function useMedia(media: string): boolean {
  const [query] = useState(() => matchMedia(media));
  const [, redraw] = useState<Event>();
  useLayoutEffect(() => {
    query.addEventListener("change", redraw);
    return () => query.removeEventListener("change", redraw);
  }, []);
  return query.matches;
}
