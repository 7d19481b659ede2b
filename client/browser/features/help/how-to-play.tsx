import type { ComponentChildren } from "preact";
import type { Settings } from "../../../../shared/rules/settings.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { LessonRow } from "../../components/lesson-row.tsx";
import { counted } from "../../lib/words.ts";
import { arenaTexts } from "../../modes/arena/looks.ts";
import { DungeonLessons } from "../../modes/dungeon/index.ts";
import type { Lesson } from "../../modes/looks.ts";
import { hitsHarderAtHome, presentationOf } from "../../modes/presentation.ts";
import { useLooks } from "../../modes/use-looks.ts";
import { type Game, Keys, skillsInPlay } from "./keys.tsx";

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

function thicketLesson({ sightSteps, revealTicks }: NonNullable<Settings["thickets"]>, tickRate: number): Lesson {
  const seconds = Number((revealTicks / tickRate).toPrecision(2));
  return {
    icon: "thicket",
    title: "Hide in thickets",
    text: `Tall grass hides you from enemies more than ${counted(sightSteps, "step")} away. Fighting or scoring shows you for ${seconds} s.`,
  };
}

export function HowToPlay({ game, tickRate, onClose }: Props): ComponentChildren {
  const looks = useLooks(game);
  const { goal } = looks?.lesson ? arenaTexts(looks) : presentationOf(game);
  const lessons = [goal(game.rules, tickRate), BATTLE_LESSON];
  if (Object.values(game.rules.classes).every(hitsHarderAtHome)) lessons.push(HOME_LESSON);
  const skills = skillsInPlay(game.rules);
  if (skills.length > 0) lessons.push(SKILL_LESSON);
  const { thickets } = game.rules.settings;
  if (thickets) lessons.push(thicketLesson(thickets, tickRate));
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
