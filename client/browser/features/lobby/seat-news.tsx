import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n.ts";
import { SOUNDS } from "../../sound/cues.ts";
import { Synth } from "../../sound/synth.ts";
import { loadProfile } from "../../state/profile.ts";
import { useSession } from "../../state/store.ts";

const SHOWN_MS = 5000;

/**
 * Tells a spectator that they have been given a seat. After a wait in the queue they may be in another tab, so there
 * is also a chime, and the news stays in the tab's title until the page has been in sight for a while.
 */
export function SeatNews(): ComponentChildren {
  const { session, status, you, chat } = useSession();
  const [isNew, setNew] = useState(false);
  const isSeated = you !== null;
  const news = t("You have a seat!");
  // It is made ahead, because a browser allows sound only after a press, such as the one that joins the queue.
  const [synth] = useState(() => new Synth());
  useEffect(() => () => synth.close(), [synth]);

  useLayoutEffect(() => {
    setNew(isSeated);
    if (!isSeated) return;
    chat.note("notable", news);
    if (!loadProfile().muted) synth.ring(SOUNDS.levelUp);
  }, [isSeated]);

  useEffect(() => {
    if (!isNew) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const countDown = (): void => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => setNew(false), SHOWN_MS);
    };
    countDown();
    document.addEventListener("visibilitychange", countDown);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", countDown);
    };
  }, [isNew]);

  // The screen sets its own title when the match starts, so the mark is put back then.
  useEffect(() => {
    if (!isNew) return;
    const mark = `${news} · `;
    document.title = mark + document.title;
    return () => {
      document.title = document.title.replace(mark, "");
    };
  }, [isNew, session, news]);

  return (
    isNew &&
    status === "open" && (
      <p class="connection-notice" role="alert" style={{ pointerEvents: "none" }}>
        {news}
      </p>
    )
  );
}
