import type { ComponentChildren } from "preact";
import { MODES } from "../../../shared/modes/index.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import type { IconName } from "../art/icon-sources.ts";
import { counted } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";

const ARENA = MODES.arena;
const SHRINE = ARENA.rules.settings.shrine;
const SHRINE_PAY = !SHRINE ? 0 : (SHRINE.pointsPerPay * ARENA.defaults.tickRate) / SHRINE.payEveryTicks;

const GOALS: Readonly<Record<ModeName, [IconName, string, string]>> = {
  arena: [
    "shrine",
    "Hold the shrine",
    `It pays ${counted(SHRINE_PAY, "point")} a second, shared among all who stand on it, and then it moves. ` +
      `A kill pays ${ARENA.rules.settings.killPoints}.`,
  ],
  classic: ["crown", "Be the last one standing", "You have one life. If time runs out, the most XP wins."],
  dungeon: [
    "door",
    "Find the way out",
    "Look around for traps, take the treasure, and stand on a fallen friend to revive them.",
  ],
};

export function HowToPlay({ mode, onClose }: { mode: ModeName; onClose(): void }): ComponentChildren {
  const rules: [IconName, string, string][] = [
    GOALS[mode],
    ["battle", "Step on an enemy to battle", "Both your abilities fire by themselves for as long as you share a tile."],
    [
      "ignite",
      "Fight on home ground",
      "Your own terrain is lit. You hit much harder there, and so do others on theirs.",
    ],
  ];
  return (
    <Dialog title="How to play" onClose={onClose}>
      <ul class="rules">
        {rules.map(([icon, title, text]) => (
          <li key={title}>
            <Icon name={icon} />
            <p>
              <b>{title}</b> {text}
            </p>
          </li>
        ))}
      </ul>
      <p class="marks">
        The mark over an enemy foretells a duel on their tile: <span class="win">▲ you win</span>{" "}
        <span class="trade">= you both fall</span> <span class="lose">▼ you lose</span>
      </p>
      <Keys mode={mode} />
    </Dialog>
  );
}

export function Keys({ mode }: { mode: ModeName }): ComponentChildren {
  return (
    <p class="keys">
      <span class="for-keyboard">
        <kbd>WASD</kbd> <kbd>arrows</kbd> or click to walk ·{" "}
        {MODES[mode].rules.settings.startingWeapon && (
          <>
            <kbd>Space</kbd> strike ·{" "}
          </>
        )}
        {mode === "dungeon" && (
          <>
            <kbd>L</kbd> look ·{" "}
          </>
        )}
        <kbd>Enter</kbd> chat
      </span>
      <span class="for-touch">Steer with the pad or tap a tile. The big button strikes.</span>
    </p>
  );
}
