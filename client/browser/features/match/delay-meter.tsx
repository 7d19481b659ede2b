import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../components/icon.tsx";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";

const MEASURE_EVERY_MS = 2000;
/** Wind-ups leave room for a round trip of 150 ms, and some jitter. */
const HIGH_MS = 200;

/** Your round trip to the server, which turns into a warning when it is high. */
export function DelayMeter(): ComponentChildren {
  const { delay, status } = useSession();
  useEffect(() => {
    if (status !== "open") return;
    // The first one waits too, since a page that is still setting itself up would be slow to hear the answer.
    const timer = setInterval(() => document.hidden || delay.measure(), MEASURE_EVERY_MS);
    return () => clearInterval(timer);
  }, [delay, status]);
  const { ms } = delay;
  if (ms === null || status !== "open") return null;
  const isHigh = ms > HIGH_MS;
  const advice = isHigh ? ` ${t("It is high: step off marked tiles early.")}` : "";
  return (
    <span class={isHigh ? "delay high" : "delay"} title={t("Your delay, to the server and back.") + advice}>
      <Icon name="delay" />
      <span aria-live="polite">{isHigh && `${t("High delay")} `}</span>
      {t({ message: "{ms} ms", comment: "Milliseconds" }, { ms })}
    </span>
  );
}
