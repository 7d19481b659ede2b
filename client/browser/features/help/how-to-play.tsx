import type { ComponentChildren } from "preact";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { Settings } from "../../../../shared/rules/settings.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { LessonRow } from "../../components/lesson-row.tsx";
import { known, t } from "../../lib/i18n.ts";
import { arenaTexts } from "../../modes/arena/looks.ts";
import { cardsOf } from "../../modes/cards.ts";
import type { Lesson } from "../../modes/looks.ts";
import { hitsHarderAtHome, presentationOf } from "../../modes/presentation.ts";
import { useLooks } from "../../modes/use-looks.ts";
import { AbilityRows, classesInPlay, SkillRows } from "./class-facts.tsx";
import { Outcomes } from "./duel-signs.tsx";
import { type Game, Keys, someClassHas } from "./keys.tsx";
import { SignalLesson } from "./signal-lesson.tsx";

interface Props {
  game: Game;
  tickRate: number;
  onClose(): void;
}

const BATTLE_LESSON: Lesson = {
  icon: "battle",
  get title() {
    return t("Step on an enemy to battle");
  },
  get text() {
    return t("Your abilities fire by themselves while you share a tile.");
  },
};

const HOME_LESSON: Lesson = {
  icon: "ignite",
  get title() {
    return t("Fight on home ground");
  },
  get text() {
    return t("Your own terrain is lit. You hit harder there, and so do others on theirs.");
  },
};

const SKILL_LESSON: Lesson = {
  icon: "meteor",
  get title() {
    return t("Aim ahead, and step off stripes");
  },
  get text() {
    return t("A skill marks its tiles, and lands a moment later. Striped tiles are an enemy's.");
  },
};

const RELIC_LESSON: Lesson = {
  icon: "treasure",
  get title() {
    return t("Take a relic");
  },
  get text() {
    return t("Now and then you are offered three. The one that you take changes your hero, and lasts through death.");
  },
};

function thicketLesson({ sightSteps, revealTicks }: NonNullable<Settings["thickets"]>, tickRate: number): Lesson {
  const seconds = Number((revealTicks / tickRate).toPrecision(2));
  return {
    icon: "thicket",
    title: t("Hide in thickets"),
    text: t(
      "Tall grass hides you from enemies more than {steps, plural, one {# step} other {# steps}} away. Fighting or scoring shows you for {seconds, number} s.",
      { steps: sightSteps, seconds },
    ),
  };
}

export function HowToPlay({ game, tickRate, onClose }: Props): ComponentChildren {
  const looks = useLooks(game);
  const { goal } = looks?.lesson ? arenaTexts(looks) : presentationOf(game);
  const lessons = [goal(game.rules, tickRate), BATTLE_LESSON];
  if (Object.values(game.rules.classes).every(hitsHarderAtHome)) lessons.push(HOME_LESSON);
  if (someClassHas(game.rules, "skill")) lessons.splice(1, 0, SKILL_LESSON);
  const { thickets, relics } = game.rules.settings;
  if (thickets) lessons.push(thicketLesson(thickets, tickRate));
  if (relics?.offers) lessons.push(RELIC_LESSON);
  const { Lessons } = cardsOf(game);
  return (
    <Dialog title={t("How to play")} onClose={onClose}>
      <ul class="rules">
        {lessons.map(({ icon, title, text }) => (
          <LessonRow key={title} icon={<Icon name={icon} />} title={title}>
            {text}
          </LessonRow>
        ))}
        {Lessons && <Lessons rules={game.rules} />}
      </ul>
      <p class="marks">
        {t("The mark by an enemy's name foretells a duel on their tile:")} <Outcomes />
      </p>
      <Keys game={game} />
      <details>
        <summary>{t("What each class can do")}</summary>
        <div class="skills">
          {classesInPlay(game.rules).map((name) => (
            <div key={name}>
              <b>{known(classOf(game.rules, name).title)}</b>
              <SkillRows rules={game.rules} heroClass={name} />
              <AbilityRows rules={game.rules} heroClass={name} />
            </div>
          ))}
        </div>
      </details>
      <ul class="rules">
        <SignalLesson />
      </ul>
    </Dialog>
  );
}
