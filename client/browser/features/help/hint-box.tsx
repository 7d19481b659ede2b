import { useState } from "preact/hooks";
import { Icon } from "../../components/icon.tsx";
import { memo } from "../../components/memo.ts";
import { useKeyNames } from "../../input/key-names.ts";
import { t } from "../../lib/i18n.ts";
import { useLooks } from "../../modes/use-looks.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { loadHintsGiven, saveHintsGiven } from "../../state/profile.ts";
import { type HintState, nextHints } from "./hints.ts";

interface Props {
  feed: Feed;
  you: number;
  tickRate: number;
  /** A card is over the map, or the match is not running. */
  hidden: boolean;
}

/** Teaches a newcomer in play. The browser remembers each hint that it has given. */
export const Hints = memo(({ feed, you, tickRate, hidden }: Props) => {
  const [hints, setHints] = useState<HintState>(() => ({ given: loadHintsGiven(), showing: null }));
  const looks = useLooks(feed.match);
  const keys = useKeyNames();
  useScenes(feed, ({ view }) => {
    if (document.hidden || !looks) return;
    setHints((old) => {
      const next = nextHints(old, view, { you, tickRate, keys, looks });
      if (next.given !== old.given) saveHintsGiven(next.given);
      return next;
    });
  });
  const { showing } = hints;
  return (
    <div class="hints" role="note" aria-label={t("Hint")} aria-live="polite">
      {showing && !hidden && (
        <p key={showing.name}>
          <Icon name={showing.advice.icon} />
          <span class="for-keyboard">{keys.pad?.hint(showing.name) ?? showing.advice.text}</span>
          <span class="for-touch">{showing.advice.touch ?? showing.advice.text}</span>
        </p>
      )}
    </div>
  );
});
