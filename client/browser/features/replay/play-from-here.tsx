import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../../../shared/formats/replay.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { clockTime, isolated, messageOf } from "../../lib/words.ts";
import { presentationOf } from "../../modes/presentation.ts";
import { HeroPicker } from "../join/hero-picker.tsx";
import type { ReplaySource } from "./share.tsx";
import { earlierStart, type Hindrance, hindranceAt } from "./starting-point.ts";
import { startTry, type TryRequest } from "./tries.ts";

interface Starter {
  isBusy: boolean;
  problem: string | null;
  start(request: TryRequest): void;
}

export function useStarter(replay: Replay, source: ReplaySource | undefined): Starter {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const start = (request: TryRequest): void => {
    setBusy(true);
    setProblem(null);
    startTry(replay, source, request).catch((error) => {
      setBusy(false);
      setProblem(messageOf(error));
    });
  };
  return { isBusy, problem, start };
}

interface Props {
  replay: Replay;
  source: ReplaySource | undefined;
  tick: number;
  hero: number | undefined;
  onPick(hero: number): void;
  onPause(): void;
}

/** With a hero picked and on its feet, one press starts a try. Otherwise a dialog asks for what is missing. */
export function PlayFromHere({ replay, source, tick, hero, onPick, onPause }: Props): ComponentChildren {
  const starter = useStarter(replay, source);
  const [asked, setAsked] = useState<{ withFriends: boolean; isOpen: boolean } | null>(null);
  const press = (withFriends: boolean): void => {
    onPause();
    const isPlain = hero && !presentationOf(replay.match).explored && !hindranceAt(replay, tick, hero);
    setAsked({ withFriends, isOpen: !isPlain });
    if (isPlain) starter.start({ tick, hero, withFriends });
  };
  return (
    <div class="replay-actions">
      <button type="button" class="button small primary" disabled={starter.isBusy} onClick={() => press(false)}>
        {t({ message: "Play from here", comment: "Take over a hero at this moment of a replay" })}
      </button>
      <button type="button" class="button small" disabled={starter.isBusy} onClick={() => press(true)}>
        {t({ message: "With friends", comment: "Beside the button: Play from here" })}
      </button>
      {asked && (asked.isOpen || starter.problem) && (
        <Dialog title={t("Play from here")} onClose={() => setAsked(null)}>
          {presentationOf(replay.match).explored ? (
            <p>
              {t(
                "A dungeon cannot be played from here, because a replay leaves out the rooms, monsters and traps that nobody had found.",
              )}
            </p>
          ) : (
            <Choices
              {...{ replay, tick, hero, onPick }}
              isBusy={starter.isBusy}
              onStart={(from) => starter.start({ ...from, withFriends: asked.withFriends })}
            />
          )}
          <Problem text={starter.problem} />
        </Dialog>
      )}
    </div>
  );
}

interface ChoicesProps extends Pick<Props, "replay" | "tick" | "hero" | "onPick"> {
  isBusy: boolean;
  onStart(from: TryRequest): void;
}

function Choices({ replay, tick, hero: picked, isBusy, onPick, onStart }: ChoicesProps): ComponentChildren {
  const { units, teams, match } = replay.at(tick).view;
  const heroes = units.flatMap(({ id, name, class: heroClass, team }) =>
    heroClass ? [{ id, name, class: heroClass, team: teams.length > 0 ? team : 0 }] : [],
  );
  const hero = (picked && findById(heroes, picked)) || heroes[0];
  const hindrance = hero && hindranceAt(replay, tick, hero.id);
  const earlier = useMemo(
    () => (hero && hindrance ? earlierStart(replay, tick, hero.id) : undefined),
    [replay, tick, hero?.id],
  );
  if (!hero) return <p>{t("There is no hero in the match at this moment.")}</p>;
  const starts = [earlier, hindrance && hindrance !== "down" ? undefined : tick].filter((from) => from !== undefined);
  return (
    <>
      <HeroPicker
        rules={match.rules}
        heroes={heroes}
        chosen={hero.id}
        legend={t("Choose your hero")}
        onChoose={onPick}
      />
      {hindrance && (
        <p role="status">
          {explained(hindrance, isolated(hero.name))} {earlier !== undefined && t("You can start a little earlier.")}
        </p>
      )}
      <div class="actions">
        {starts.map((from, index) => (
          <button
            key={from}
            type="button"
            class={index === 0 ? "button primary" : "button"}
            disabled={isBusy}
            onClick={() => onStart({ tick: from, hero: hero.id })}
          >
            {from === tick && hindrance
              ? t("Start here and wait")
              : t("Start at {time}", { time: clockTime(from, replay.match.tickRate) })}
          </button>
        ))}
      </div>
    </>
  );
}

function explained(hindrance: Hindrance, name: string): string {
  if (hindrance === "over") return t("The match is over at this moment.");
  return hindrance === "out"
    ? t("{name} has fallen, and does not come back.", { name })
    : t("{name} has fallen, and is waiting to come back.", { name });
}
