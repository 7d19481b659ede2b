import type { ComponentChildren } from "preact";
import type { Skill, SkillName } from "../../../shared/content/skills.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { MatchView } from "../../../shared/rules/view.ts";
import { DungeonLessons } from "../dungeon/index.ts";
import { useKeyNames } from "../input/key-names.ts";
import type { Lesson } from "../presentation.ts";
import { hitsHarderAtHome, presentationOf } from "../presentation.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";

/** A match's view has both. */
type Game = Pick<MatchView, "mode" | "rules">;

interface Props {
  game: Game;
  tickRate: number;
  onClose(): void;
}

const BATTLE_LESSON: Lesson = {
  icon: "battle",
  title: "Step on an enemy to battle",
  text: "Your abilities fire by themselves for as long as you share a tile.",
};

const HOME_LESSON: Lesson = {
  icon: "ignite",
  title: "Fight on home ground",
  text: "Your own terrain is lit. You hit harder there, and so do others on theirs.",
};

const SKILL_LESSON: Lesson = {
  icon: "meteor",
  title: "Aim your skill",
  text: "It lands a moment after its tiles are marked, so aim where the enemy will be. Step off the striped tiles: those are theirs.",
};

export function HowToPlay({ game, tickRate, onClose }: Props): ComponentChildren {
  const lessons = [presentationOf(game).goal(game.rules, tickRate), BATTLE_LESSON];
  if (Object.values(game.rules.classes).every(hitsHarderAtHome)) lessons.push(HOME_LESSON);
  const skills = skillsInPlay(game.rules);
  if (skills.length > 0) lessons.push(SKILL_LESSON);
  return (
    <Dialog title="How to play" onClose={onClose}>
      <ul class="rules">
        {lessons.map(({ icon, title, text }) => (
          <LessonRow key={title} icon={<Icon name={icon} />} title={title}>
            {text}
          </LessonRow>
        ))}
        {game.rules.dungeon && <DungeonLessons rules={game.rules} />}
      </ul>
      <div class="skills">
        {skills.map(([name, { title, summary }]) => (
          <p key={name} class="ability aimed">
            <Icon name={name} />
            <span>
              <b>{title}.</b> {summary}
            </span>
          </p>
        ))}
      </div>
      <p class="marks">
        The mark by an enemy's name foretells a duel on their tile: <span class="win">▲ you win</span>{" "}
        <span class="trade">= you both fall</span> <span class="lose">▼ you lose</span>
      </p>
      <Keys game={game} />
    </Dialog>
  );
}

interface RowProps {
  icon: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

export function LessonRow({ icon, title, children }: RowProps): ComponentChildren {
  return (
    <li>
      {icon}
      <p>
        <b>{title}</b> {children}
      </p>
    </li>
  );
}

export function Keys({ game }: { game: Game }): ComponentChildren {
  const strikes = game.rules.settings.startingWeapon !== null;
  const casts = skillsInPlay(game.rules).length > 0;
  const keys = useKeyNames();
  return (
    <p class="keys">
      <span class="for-keyboard">
        <kbd>{keys.walk}</kbd> <kbd>arrows</kbd> or click to walk&nbsp;·{" "}
        {casts && (
          <>
            <kbd>{keys.skill}</kbd> or right-click skill&nbsp;·{" "}
          </>
        )}
        {strikes && (
          <>
            <kbd>Space</kbd> strike&nbsp;·{" "}
          </>
        )}
        {presentationOf(game).explored && (
          <>
            <kbd>{keys.potion}</kbd> potion&nbsp;· <kbd>{keys.look}</kbd> look&nbsp;·{" "}
          </>
        )}
        <kbd>Enter</kbd> chat{keys.assumed && ` · letters as on ${keys.assumed}`}
      </span>
      <span class="for-touch">
        Steer with the pad or tap a tile. {strikes && "The gold button strikes. "}
        {casts && "Tap the blue one to cast your skill, or drag it to aim."}
      </span>
    </p>
  );
}

/** The skills that some class has. */
function skillsInPlay({ skills, classes }: Ruleset): [SkillName, Skill][] {
  const names = new Set(Object.values(classes).flatMap(({ skill }) => skill ?? []));
  return skills ? [...names].map((name) => [name, skills[name]]) : [];
}
