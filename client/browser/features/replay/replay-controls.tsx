import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Pass } from "../../../../shared/protocol/api.ts";
import { getMatch } from "../../../connection/replays.ts";
import { CopyField } from "../../components/copy-field.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { IconButton } from "../../components/icon.tsx";
import { language, locale, numberText, t } from "../../lib/i18n.ts";
import { clockTime, messageOf } from "../../lib/words.ts";
import { linkTo, useAddress } from "../../state/links.ts";
import { SERVER } from "../../state/site.ts";
import { codeOf } from "../join/entry.ts";
import type { ReplayPlayer } from "./player.ts";

/** A match on the server, and what opened it. */
export interface ReplaySource {
  matchId: string;
  pass: Pass;
}

interface Props {
  player: ReplayPlayer;
  tickRate: number;
  /** A replay from a local file has no link. */
  source?: ReplaySource;
  startsPaused: boolean;
  speed: number;
  onSpeed(speed: number): void;
  onDownload(): void;
}

const SPEEDS = [0.5, 1, 2, 4, 8];

export function ReplayControls({
  player,
  tickRate,
  source,
  startsPaused,
  speed,
  onSpeed,
  onDownload,
}: Props): ComponentChildren {
  const { tick } = player.feed.scene.view;
  const [running, setRunning] = useState(!startsPaused);
  const [sharing, setSharing] = useState(false);

  useLayoutEffect(() => {
    if (!running) return;
    const timer = setInterval(
      () => {
        if (!document.hidden) player.step();
        if (player.ended) setRunning(false);
      },
      1000 / tickRate / speed,
    );
    return () => clearInterval(timer);
  }, [player, running, tickRate, speed]);

  const toggle = (): void => {
    if (player.ended) player.seek(player.firstTick);
    setRunning(!running);
  };
  const share = (): void => {
    setRunning(false);
    setSharing(true);
  };
  return (
    <section class="replay-controls" aria-label={t("Replay controls")}>
      <IconButton
        icon={running ? "pause" : "play"}
        label={running ? t("Pause") : t({ message: "Play", context: "replay", comment: "Start the playback" })}
        onClick={toggle}
      />
      <input
        type="range"
        aria-label={t({ message: "Position", comment: "In a replay's time" })}
        aria-valuetext={clockTime(tick, tickRate)}
        min={player.firstTick}
        max={player.lastTick}
        value={tick}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="elapsed" dir="ltr">
        {clockTime(tick, tickRate)} / {clockTime(player.lastTick, tickRate)}
      </span>
      <select aria-label={t("Speed")} value={speed} onChange={(event) => onSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {numberText(choice)}×
          </option>
        ))}
      </select>
      {source && (
        <>
          <button type="button" class="button small" onClick={share}>
            {t("Share")}
          </button>
          <button type="button" class="button small" onClick={onDownload}>
            {t("Download")}
          </button>
        </>
      )}
      {sharing && source && <Share source={source} tick={tick} onClose={() => setSharing(false)} />}
    </section>
  );
}

function Share({ source, tick, onClose }: { source: ReplaySource; tick: number; onClose(): void }): ComponentChildren {
  const { matchId } = source;
  const { base } = useAddress();
  const [answer, setAnswer] = useState<{ pass?: string; note: string } | null>(null);
  useEffect(() => {
    // Whatever opened the replay here may open more, so a link gets only the replay's own pass.
    getMatch(SERVER, matchId, source.pass).then(
      ({ replayPass, expiresAt }) => setAnswer({ pass: replayPass, note: expiryNote(expiresAt) }),
      (error) => setAnswer({ pass: source.pass.replayPass, note: failureNote(error) }),
    );
  }, [source]);
  const linkAt = (tick?: number): string => linkTo({ page: "replay", matchId, tick, pass: answer?.pass }, base);
  return (
    <Dialog title={t("Share this replay")} onClose={onClose}>
      {answer && (
        <>
          <CopyField label={t("Link to this moment")} link={linkAt(tick)} />
          <CopyField label={t("Link to the start")} link={linkAt()} />
          {answer.pass && <p>{t("These links open this replay without the password, and nothing else.")}</p>}
        </>
      )}
      <p role="status">{answer?.note ?? t("Making the links…")}</p>
    </Dialog>
  );
}

function expiryNote(expiresAt: number): string {
  if (expiresAt <= Date.now()) return t("This replay expires at any moment now. Download it to keep it.");
  const day = new Date(expiresAt).toLocaleDateString(language() === "en" ? "en-GB" : locale(), { dateStyle: "long" });
  return t("This replay expires on {day}, or sooner if the server runs short of room. Download it to keep it.", {
    day,
  });
}

function failureNote(error: unknown): string {
  switch (codeOf(error)) {
    // `tilefray replay` serves one file, and has none of the API's other routes.
    case "not-found":
      return t("These links work only on this computer, while it shows the replay. To share it, send the file.");
    case "unknown-match":
      return t("This replay has expired, so the links no longer work. You can still download it from this page.");
    default:
      return `${t("It is not known when this replay expires.")} ${messageOf(error)}`;
  }
}
