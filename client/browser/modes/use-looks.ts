import { useEffect, useState } from "preact/hooks";
import type { ModeName } from "../../../shared/rules/world.ts";
import { objectiveLooksOf, type Played } from "./arena/looks.ts";
import type { MatchLooks } from "./looks.ts";

/** A first match is in an arena, so only the arena's looks come with the page. */
const ON_DEMAND: Partial<Record<ModeName, () => Promise<{ LOOKS: MatchLooks }>>> = {
  classic: () => import("./classic/looks.ts"),
  dungeon: () => import("./dungeon/looks.ts"),
};

/** The looks of a match's mode or objective. They are null while they are being fetched. */
export function useLooks(match: Played): MatchLooks | null {
  const { mode } = match;
  const [fetched, setFetched] = useState<Partial<Record<ModeName, MatchLooks>>>({});
  useEffect(() => {
    const keep = (looks: MatchLooks): void => setFetched((old) => ({ ...old, [mode]: looks }));
    // If the script does not come, the match is shown without its looks.
    ON_DEMAND[mode]?.().then(
      ({ LOOKS }) => keep(LOOKS),
      () => keep({}),
    );
  }, [mode]);
  return ON_DEMAND[mode] ? (fetched[mode] ?? null) : objectiveLooksOf(match);
}
