import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { IconName } from "../../art/icon-sources.ts";
import { Icon } from "../../components/icon.tsx";
import { isShortcut } from "../../input/actions.ts";
import { t } from "../../lib/i18n.ts";
import { clockTime } from "../../lib/words.ts";
import type { PadButton } from "../../state/gamepads.ts";
import { useStore } from "../../state/store.ts";
import type { ReplayPlayer } from "./player.ts";

interface Props {
  player: ReplayPlayer;
  tickRate: number;
  speed: number;
  isRunning: boolean;
  onRun(isRunning: boolean): void;
}

/** Plays, pauses, steps and seeks. Time runs to the right in every language. */
export function Transport({ player, tickRate, speed, isRunning, onRun }: Props): ComponentChildren {
  const { tick } = player.feed.scene.view;

  useLayoutEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(
      () => {
        if (!document.hidden) player.step();
        if (player.ended) onRun(false);
      },
      1000 / tickRate / speed,
    );
    return () => clearInterval(timer);
  }, [player, isRunning, tickRate, speed]);

  const toggle = (): void => {
    if (player.ended) player.seek(player.firstTick);
    onRun(!isRunning);
  };
  const stepBack = (): void => {
    onRun(false);
    player.stepBack();
  };
  const stepOn = (): void => {
    onRun(false);
    player.step();
  };
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const command = commandOf(event);
      if (!command) return;
      event.preventDefault();
      ({ toggle, stepBack, stepOn })[command]();
    };
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, [player, isRunning]);

  const play = t({ message: "Play", context: "replay", comment: "Start the playback" });
  return (
    <div class="transport">
      <Tool icon="stepBack" label={t("One tick back")} keyName="←" pad="LT" onClick={stepBack} />
      <Tool
        icon={isRunning ? "pause" : "play"}
        label={isRunning ? t("Pause") : play}
        keyName="K"
        pad="X"
        onClick={toggle}
      />
      <Tool icon="stepOn" label={t("One tick forward")} keyName="→" pad="RT" onClick={stepOn} />
      <input
        type="range"
        aria-label={t({ message: "Position", comment: "In a replay's time" })}
        aria-valuetext={clockTime(tick, tickRate)}
        min={player.firstTick}
        max={player.lastTick}
        value={tick}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="elapsed">
        {clockTime(tick, tickRate)} / {clockTime(player.lastTick, tickRate)}
        <small dir="auto">{t({ message: "Tick {tick}", comment: "The game's smallest step of time" }, { tick })}</small>
      </span>
    </div>
  );
}

/** What a key asks for, unless the control that has the focus needs it. */
function commandOf(event: KeyboardEvent): "toggle" | "stepBack" | "stepOn" | null {
  const { target, key, code, repeat } = event;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (isShortcut(event) || isIn("dialog")) return null;
  // A list keeps the focus after a pick, and has ↑ and ↓ to choose with.
  if (key === "," || key === "ArrowLeft") return "stepBack";
  if (key === "." || key === "ArrowRight") return "stepOn";
  const isSpace = code === "Space" && !isIn("a, button, select, summary");
  return (isSpace || (code === "KeyK" && !isIn("select"))) && !repeat ? "toggle" : null;
}

interface ToolProps {
  icon: IconName;
  label: string;
  keyName: string;
  pad: PadButton;
  onClick(): void;
}

function Tool({ icon, label, keyName, pad, onClick }: ToolProps): ComponentChildren {
  const padName = useStore().padWords.value?.buttons[pad];
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={`${label} (${keyName})`}
      data-pad={pad}
      onClick={onClick}
    >
      <Icon name={icon} />
      {padName && <kbd>{padName}</kbd>}
    </button>
  );
}
