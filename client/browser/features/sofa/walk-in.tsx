import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem } from "../../components/status.tsx";
import { usePads } from "../../input/gamepad/use-pads.ts";
import { messageOf } from "../../lib/words.ts";
import { go } from "../../state/site.ts";
import { openSofaCup } from "../matchmaking/sofa-cup.ts";

/** On a TV that picks its own matches, a press keeps it on the one that it shows, or else opens a cup. That pad then sits. */
export function WalkIn({ code }: { code: string | undefined }): ComponentChildren {
  const [problem, setProblem] = useState<string | null>(null);
  const heardUntil = useRef(performance.now());
  usePads((pads) => {
    if (!pads.some(({ pressedAt }) => pressedAt > heardUntil.current))
      return pads.filter(({ pressed }) => pressed.has("B"));
    heardUntil.current = Number.POSITIVE_INFINITY;
    if (code) go({ page: "tv", code });
    else {
      openSofaCup().catch((error) => {
        heardUntil.current = performance.now();
        setProblem(messageOf(error));
      });
    }
    return [];
  });
  return <Problem text={problem} />;
}
