import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Replay } from "../../../../shared/formats/replay.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { clockTime, isolated } from "../../lib/words.ts";
import { presentationOf, scoreOf, sentenceOf } from "../../modes/presentation.ts";
import { isStaticSite } from "../../state/site.ts";
import type { Cue, Highlight } from "../report/highlights.ts";
import { turningPointIn } from "../report/turning-points.ts";
import { useStarter } from "./play-from-here.tsx";
import type { ReplaySource } from "./share.tsx";
import { earlierStart, hindranceAt } from "./starting-point.ts";

export interface Challenge {
  tick: number;
  hero: UnitView;
  turningPoint?: Highlight;
}

/** What a cue offers to play. A link may say anything, and one that leads to nothing playable only shows the replay. */
export function challengeOf(replay: Replay, { tick: asked = 0, hero: id, offer }: Cue): Challenge | null {
  if (!offer || offer === "look" || !id || isStaticSite() || presentationOf(replay.match).explored) return null;
  const turningPoint = offer === "turn" ? turningPointIn(replay, id) : undefined;
  const named = replay.at(turningPoint?.cue.tick ?? asked).view.tick;
  const hindrance = hindranceAt(replay, named, id);
  const tick = hindrance ? (earlierStart(replay, named, id) ?? (hindrance === "down" ? named : undefined)) : named;
  if (tick === undefined) return null;
  const hero = findById(replay.at(tick).view.units, id);
  return hero?.class ? { tick, hero, turningPoint } : null;
}

interface Props {
  replay: Replay;
  source: ReplaySource | undefined;
  challenge: Challenge;
  onWatch(): void;
}

/** Says what is asked, under the moment itself. */
export function ChallengeCard({ replay, source, challenge, onWatch }: Props): ComponentChildren {
  const { tick, hero, turningPoint } = challenge;
  const { mode, tickRate, standings } = replay.match;
  const { isBusy, problem, start } = useStarter(replay, source);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  const name = isolated(hero.name);
  const real = standings.find(({ id }) => id === hero.id);
  return (
    <section class="card challenge" aria-label={t({ message: "Challenge", comment: "A noun" })}>
      <div>
        <h2>{t("Take over {name} at {time}", { name, time: clockTime(tick, tickRate) })}</h2>
        {turningPoint ? (
          <p>
            {t("The turning point, at {time}: {moment}.", {
              time: clockTime(turningPoint.tick, tickRate),
              moment: turningPoint.text,
            })}
          </p>
        ) : (
          <p>{sentenceOf(replay.at(tick).view.match)}</p>
        )}
        {real && (
          <b>
            {t(
              "In the real match {name} came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with {score}. Can you do better?",
              {
                name,
                rank: real.rank,
                score: scoreOf(mode, real).text,
              },
            )}
          </b>
        )}
        <Problem text={problem} />
      </div>
      <div>
        <button
          ref={button}
          type="button"
          class="button primary large"
          disabled={isBusy}
          onClick={() => start({ tick, hero: hero.id })}
        >
          {t("Play from here")}
        </button>
        <button type="button" class="link" onClick={onWatch}>
          {t("Watch the replay")}
        </button>
      </div>
    </section>
  );
}
