import { useEffect, useState } from "preact/hooks";
import { findById } from "../../../../shared/rules/world.ts";
import { IconButton } from "../../components/icon.tsx";
import { memo } from "../../components/memo.ts";
import type { Pilot } from "../../input/pilot.ts";
import { t } from "../../lib/i18n.ts";
import { useLooks } from "../../modes/use-looks.ts";
import { cuesOf, SOUNDS } from "../../sound/cues.ts";
import { Synth } from "../../sound/synth.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { useProfile } from "../../state/profile.ts";
import type { SeenBy } from "../../state/sight.ts";

interface Props {
  feed: Feed;
  pilot: Pilot | null;
  focus: number | null;
  seenBy: SeenBy;
}

/** One who follows no hero hears the whole map, where a crowd would make every sound at every tick. */
const REPEAT_TICKS = 6;

/** Plays the match's sounds, and mutes them. */
export const SoundSwitch = memo(({ feed, pilot, focus, seenBy }: Props) => {
  const [{ muted }, changeProfile] = useProfile();
  const looks = useLooks(feed.match);
  const [synth] = useState(() => new Synth());
  const [playedAt] = useState(() => new WeakMap<object, number>());
  useEffect(() => () => synth.close(), [synth]);
  useEffect(
    () => (muted ? undefined : pilot?.events.on("refusal", () => synth.play(SOUNDS.refusal))),
    [pilot, muted, synth],
  );
  useScenes(feed, (scene) => {
    if (muted) return;
    const listener = focus === null ? undefined : findById(scene.view.units, focus);
    const usual = [...cuesOf(scene, focus, seenBy)].map((cue) => SOUNDS[cue]);
    for (const sound of new Set([...usual, ...(looks?.sounds?.(scene, listener) ?? [])])) {
      const { tick } = scene.view;
      if (!listener && Math.abs(tick - (playedAt.get(sound) ?? -REPEAT_TICKS)) < REPEAT_TICKS) continue;
      playedAt.set(sound, tick);
      synth.play(sound);
    }
  });
  return (
    <IconButton
      icon={muted ? "silence" : "sound"}
      label={t({ message: "Mute", context: "sound", comment: "Switch the sound off" })}
      pressed={muted}
      onClick={() => changeProfile({ muted: !muted })}
    />
  );
});
