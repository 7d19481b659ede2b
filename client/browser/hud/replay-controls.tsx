import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadInvitation, withInvitation } from "../invitations.ts";
import { CopyField } from "../parts/copy-field.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Tool } from "../parts/icon.tsx";
import type { ReplayPlayer } from "../play/player.ts";
import { useView } from "../play/use-session.ts";
import { useLink } from "../site.ts";
import { clockTime } from "../words.ts";

interface Props {
  player: ReplayPlayer;
  tickRate: number;
  /** A replay from a local file has no link. */
  matchId?: string;
  startsPaused: boolean;
  speed: number;
  onSpeed(speed: number): void;
  onDownload(): void;
}

const SPEEDS = [0.5, 1, 2, 4, 8];

export function ReplayControls({
  player,
  tickRate,
  matchId,
  startsPaused,
  speed,
  onSpeed,
  onDownload,
}: Props): ComponentChildren {
  const { tick } = useView(player.feed);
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
    <section class="replay-controls" aria-label="Replay controls">
      <Tool icon={running ? "pause" : "play"} label={running ? "Pause" : "Play"} onClick={toggle} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={clockTime(tick, tickRate)}
        min={player.firstTick}
        max={player.lastTick}
        value={tick}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="elapsed">
        {clockTime(tick, tickRate)} / {clockTime(player.lastTick, tickRate)}
      </span>
      <select aria-label="Speed" value={speed} onChange={(event) => onSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
      {matchId && (
        <>
          <button type="button" class="button small" onClick={share}>
            Share
          </button>
          <button type="button" class="button small" onClick={onDownload}>
            Download
          </button>
        </>
      )}
      {sharing && matchId && <Share matchId={matchId} tick={tick} onClose={() => setSharing(false)} />}
    </section>
  );
}

function Share({ matchId, tick, onClose }: { matchId: string; tick: number; onClose(): void }): ComponentChildren {
  // Only one that came with this replay's link is passed on. Any other might be that of another session.
  const invitation = loadInvitation(matchId) ?? null;
  return (
    <Dialog title="Share this replay" onClose={onClose}>
      <CopyField
        label="Link to this moment"
        link={withInvitation(useLink({ page: "replay", matchId, tick }), invitation)}
      />
      <CopyField label="Link to the start" link={withInvitation(useLink({ page: "replay", matchId }), invitation)} />
      {invitation && <p>These links stand in for the password, so they also let people into the session.</p>}
    </Dialog>
  );
}
