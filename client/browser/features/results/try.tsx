import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../components/icon.tsx";
import { actionOf, isShortcut } from "../../input/actions.ts";
import { t } from "../../lib/i18n.ts";
import { useSession, useStore } from "../../state/store.ts";
import { TryResult } from "./try-result.tsx";
import "./try.css";

const COUNTDOWN_SECONDS = 3;

/** What the match screen has more in a try: a countdown that leaves the map in sight, a way to start over, and its result. */
export function Try(): ComponentChildren {
  const { connection, session, isHost } = useSession();
  const { controls, padWords } = useStore();
  const { phase, result, countingDown } = session;
  const tryAgain = (): void => connection.send({ type: "tryAgain" });

  useLayoutEffect(() => {
    if (!isHost || countingDown) return;
    const press = (event: KeyboardEvent): void => {
      const isWriting = event.target instanceof Element && event.target.closest("input:not([type=radio]), dialog");
      if (event.code !== "Backspace" || event.repeat || isWriting || isShortcut(event)) return;
      // The player may have given this key another job.
      if (actionOf(event, controls.peek().rebound) === undefined) tryAgain();
    };
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, [connection, isHost, countingDown]);

  if (countingDown) return <Countdown />;
  if (phase === "finished") return result && <TryResult result={result} onTryAgain={tryAgain} />;
  const buttons = padWords.value?.buttons;
  return (
    isHost && (
      <button type="button" class="chip try-again" aria-label={t("Try again")} data-pad="Y" onClick={tryAgain}>
        <Icon name="again" />
        <span class="wide-only">{t("Try again")}</span>
        <kbd class={buttons ? undefined : "wide-only"}>{buttons ? `${buttons.View} ${buttons.Y}` : "⌫"}</kbd>
      </button>
    )
  );
}

function Countdown(): ComponentChildren {
  const [seconds, setSeconds] = useState(COUNTDOWN_SECONDS);
  useEffect(() => {
    // The server says when it starts, so the last number stays until then.
    const timer = setInterval(() => setSeconds((left) => Math.max(1, left - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="callout try-countdown" role="status">
      {t("Get ready…")} <b aria-hidden="true">{seconds}</b>
    </p>
  );
}
