import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RelicName } from "../../../shared/content/relics.ts";

/** A relic's icon. The outlines are fetched when the first is shown, and until then it is a blank of the same size. */
export function RelicIcon({ name }: { name: RelicName }): ComponentChildren {
  const [outlines, setOutlines] = useState<Readonly<Record<RelicName, string>>>();
  useLayoutEffect(() => {
    // A relic is always named too, so an icon that fails to load stays blank.
    import("virtual:relic-icons").then(
      (module) => setOutlines(module.default),
      () => {},
    );
  }, []);
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlines?.[name]} />
    </svg>
  );
}
