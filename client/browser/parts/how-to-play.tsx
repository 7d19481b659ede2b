import type { ComponentChildren } from "preact";
import type { MatchView } from "../../../shared/rules/view.ts";
import type { Lesson } from "../presentation.ts";
import { presentationOf } from "../presentation.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";

/** A match's view has both. */
type Game = Pick<MatchView, "mode" | "rules">;

interface Props {
  game: Game;
  tickRate: number;
  onClose(): void;
}

const BASICS: readonly Lesson[] = [
  {
    icon: "battle",
    title: "Step on an enemy to battle",
    text: "Your abilities fire by themselves for as long as you share a tile.",
  },
  {
    icon: "ignite",
    title: "Fight on home ground",
    text: "Your own terrain is lit. You hit harder there, and so do others on theirs.",
  },
];

export function HowToPlay({ game, tickRate, onClose }: Props): ComponentChildren {
  const lessons = [presentationOf(game).goal(game.rules, tickRate), ...BASICS];
  return (
    <Dialog title="How to play" onClose={onClose}>
      <ul class="rules">
        {lessons.map(({ icon, title, text }) => (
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
      <Keys game={game} />
    </Dialog>
  );
}

export function Keys({ game }: { game: Game }): ComponentChildren {
  return (
    <p class="keys">
      <span class="for-keyboard">
        <kbd>WASD</kbd> <kbd>arrows</kbd> or click to walk ·{" "}
        {game.rules.settings.startingWeapon && (
          <>
            <kbd>Space</kbd> strike ·{" "}
          </>
        )}
        {presentationOf(game).explored && (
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
