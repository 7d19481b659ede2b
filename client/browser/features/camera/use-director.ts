import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Place } from "../../../../shared/rules/grid.ts";
import { useLooks } from "../../modes/use-looks.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { type SeenBy, withoutUnseen } from "../../state/sight.ts";

/** A player's camera follows their own hero, so the director is fetched only when it is first wanted. */
let director: typeof import("./director.ts") | undefined;

/** Where the action is. While that is not `wanted`, it is null and costs nothing. */
export function useDirector(feed: Feed, wanted: boolean, tickMs: number, seenBy: SeenBy): Place | null {
  const looks = useLooks(feed.match) ?? undefined;
  const [script, setScript] = useState(director);
  useLayoutEffect(() => {
    if (!wanted || script) return;
    // If it does not come, the camera stays where it is.
    import("./director.ts").then(
      (fetched) => {
        director = fetched;
        setScript(fetched);
      },
      () => {},
    );
  }, [wanted]);
  const latest = useMemo(
    () => ({ choice: wanted ? script?.firstChoice(withoutUnseen(feed.scene.view, seenBy), looks) : null }),
    [feed, wanted, script],
  );
  useScenes(feed, (scene) => {
    latest.choice &&= script?.nextChoice(
      latest.choice,
      { ...scene, view: withoutUnseen(scene.view, seenBy) },
      tickMs,
      looks,
    );
  });
  return latest.choice?.spot ?? null;
}
