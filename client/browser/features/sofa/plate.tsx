import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { relicNamed } from "../../../../shared/rules/relics.ts";
import { classOf, hasClass } from "../../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { Figure } from "../../components/figure.tsx";
import { Icon } from "../../components/icon.tsx";
import { Meter } from "../../components/meter.tsx";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { buttonNamesOf, CHOICE_BUTTONS, SKILL_BUTTONS } from "../../input/gamepad/buttons.ts";
import { PadSteering, showsOffer } from "../../input/gamepad/steering.ts";
import type { Pilot } from "../../input/pilot.ts";
import { usePilot } from "../../input/use-pilot.ts";
import { summaryOf } from "../../lib/built-in.ts";
import { known, language, rich, t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { titleOf } from "../../modes/arena/looks.ts";
import { cardsOf } from "../../modes/cards.ts";
import { useScenes } from "../../state/feed.ts";
import type { Pad, PadButton } from "../../state/gamepads.ts";
import { useSession } from "../../state/store.ts";
import { PadKeys, Wheel } from "../help/pad-keys.tsx";
import { SkillDial, stancesOf } from "../match/dials.tsx";
import { whyNoSeat } from "../matchmaking/matchmaking.ts";
import { classBeside, mainChoiceOf } from "./choices.ts";
import { PLACE_COLOURS, savePlayer } from "./players.ts";
import type { SofaSeat } from "./seat.ts";
import { SeatMenu } from "./seat-menu.tsx";
import type { Sofa } from "./sofa.ts";

/** A press that was meant for the fight must not vote, or start the next match. */
const DEAF_MS = 1000;
const REMARK_MS = 2500;
const RELIC_TEXT_REMS = [0.88, 0.84, 0.8, 0.76, 0.72, 0.68, 0.64];

interface Props {
  sofa: Sofa;
  seat: SofaSeat;
}

/** One player's corner of a shared screen. */
export function Plate({ sofa, seat }: Props): ComponentChildren {
  const { place } = seat.saved;
  const isSeated = !!seat.live?.seat;
  return (
    <section
      class="sofa-plate"
      style={{ "--place": PLACE_COLOURS[place] }}
      aria-label={t("Player {number}", { number: place + 1 })}
    >
      <b class="place">{place + 1}</b>
      {isSeated ? <Seated sofa={sofa} seat={seat} /> : <Unseated sofa={sofa} seat={seat} />}
    </section>
  );
}

function Button({ seat, name }: { seat: SofaSeat; name: PadButton }): ComponentChildren {
  return <kbd>{buttonNamesOf(seat.saved.id)[name]}</kbd>;
}

/** It is joining, waiting in the queue, or has been refused. */
function Unseated({ sofa, seat }: Props): ComponentChildren {
  const { live } = seat;
  seat.onPad = (pad) => pad?.pressed.has("B") && sofa.remove(seat);
  const waits = live?.you === null && [
    whyNoSeat(live.session),
    live.session.capacity > 0 && t("You get the next free seat."),
  ];
  return (
    <div class="plate-body">
      <p role="status">{seat.problem.value ?? (waits ? waits.filter(Boolean).join(" ") : t("Taking a seat…"))}</p>
      <button type="button" class="link" onClick={() => sofa.remove(seat)}>
        <Button seat={seat} name="B" /> {t("Leave")}
      </button>
    </div>
  );
}

function Seated({ sofa, seat }: Props): ComponentChildren {
  const live = useSession();
  const { connection, session, feed, rules, you } = live;
  const { view } = feed.scene;
  const pilot = usePilot(live);
  const steering = useMemo(() => pilot && new PadSteering(pilot, live), [pilot, live]);
  const remark = useRemark(pilot);
  seat.pilot = pilot;
  useScenes(feed, (scene) => pilot?.observe(scene));
  useLayoutEffect(() => pilot?.events.on("change", () => sofa.events.emit("change")), [pilot, sofa]);

  const isPlaying = session.phase === "playing";
  const hero = isPlaying ? findById(view.units, you ?? 0) : undefined;
  const { onlyClass, respawn } = rules.settings;
  const mayPick = !onlyClass && (!isPlaying || (!!hero && !isAlive(hero) && !!respawn && !respawn.randomClass));
  const heroClass = onlyClass ?? (mayPick ? null : hero?.class) ?? live.seat?.class ?? "";
  const main = mainChoiceOf(live);
  const hearsFrom = useMemo(
    () => performance.now() + DEAF_MS,
    [session.phase, session.paused, !!hero && isAlive(hero)],
  );

  const choose = ({ pressed, step }: Pad): void => {
    const offer = CHOICE_BUTTONS.findIndex((button) => pressed.has(button));
    if (session.cup?.vote?.offers[offer]) connection.vote(offer);
    else if (pressed.has("A")) main?.choose();
    else if (mayPick && (step === "E" || step === "W") && !steering?.wheel.peek()) {
      const next = classBeside(live, heroClass, step === "E" ? 1 : -1);
      savePlayer(session.id, seat.saved, { class: next });
      connection.send({ type: "setClass", class: next });
    }
  };
  /** The way that was held as the hero fell, or as the match ended. It was meant for walking. */
  const walked = useRef<Pad["dir"]>(null);
  seat.onPad = (pad) => {
    if (pad) steering?.follow(pad);
    else steering?.release();
    if (!pad) return;
    if (!mayPick || pad.dir !== walked.current) walked.current = mayPick ? null : pad.dir;
    if (pad.pressed.has("Start")) sofa.inMenu.value ??= seat;
    else if (session.phase === "lobby" || performance.now() > hearsFrom)
      choose(walked.current ? { ...pad, step: null } : pad);
  };

  const isUnplugged = seat.unpluggedAt.value !== null;
  const title = hasClass(rules, heroClass) ? known(classOf(rules, heroClass).title) : "";
  const { action } = cardsOf(view.match);
  return (
    <>
      <header>
        {title && (
          <Figure {...(hero && !isAlive(hero) && !mayPick ? { name: "grave" } : lookOf(rules, { class: heroClass }))} />
        )}
        <div class="who">
          <button type="button" onClick={() => (sofa.inMenu.value ??= seat)}>
            {!!live.seat?.team && <TeamMark team={live.seat.team} />}
            <Name name={live.seat?.name ?? ""} handicap={live.seat?.handicap} />
          </button>
          {hero && isAlive(hero) ? (
            <Meter kind="hp" label={`${title} · ${t("HP")}`} value={hero.hp} max={hero.maxHp} numbered />
          ) : (
            <span class="chosen-class" dir="ltr">
              {mayPick && <kbd>←</kbd>} {title} {mayPick && <kbd>→</kbd>}
            </span>
          )}
        </div>
        {hero &&
          stancesOf(view, hero).map((stance) => (
            <div key={stance.slot} class="weapon">
              <SkillDial hero={hero} stance={stance} view={view} tickRate={session.tickRate} />
              <Button seat={seat} name={SKILL_BUTTONS[stance.slot]} />
            </div>
          ))}
        {hero && action && <action.Button hero={hero} pilot={pilot} />}
      </header>
      <div class="plate-body">
        {isUnplugged ? (
          <p class="remark" role="status">
            {t("This seat waits for its gamepad. Plug it in and press a button.")}
          </p>
        ) : hero && showsOffer(view, hero) ? (
          <RelicChoices seat={seat} hero={hero} />
        ) : session.cup?.vote ? (
          <VoteChoices seat={seat} />
        ) : (
          <>
            {main && (
              <button type="button" class="main-choice" onClick={main.choose}>
                <Button seat={seat} name="A" /> {main.label}
              </button>
            )}
            <p class="remark" role="status">
              {remark ?? (hero ? <Condition hero={hero} /> : live.seat?.ready && t("You are ready."))}
            </p>
            <small>
              {hero ? (
                <PadKeys game={view.match} buttons={buttonNamesOf(seat.saved.id)} brief />
              ) : (
                rich("{button} for the menu, or to leave", { button: <Button seat={seat} name="Start" /> })
              )}
            </small>
          </>
        )}
        {steering && <Wheel steering={steering} />}
      </div>
      {sofa.inMenu.value === seat && <SeatMenu sofa={sofa} seat={seat} pilot={pilot} />}
    </>
  );
}

/** The latest refusal, of the pilot or the server, for a moment. */
function useRemark(pilot: Pilot | null): string | null {
  const { connection } = useSession();
  const [remark, setRemark] = useState<{ text: string } | null>(null);
  useLayoutEffect(() => pilot?.events.on("refusal", (text) => setRemark({ text })), [pilot]);
  useLayoutEffect(() => connection.on("error", (error) => setRemark({ text: messageOf(error) })), [connection]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setRemark(null), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  return remark?.text ?? null;
}

function Condition({ hero }: { hero: UnitView }): ComponentChildren {
  const { feed, session, rules } = useSession();
  const seconds = Math.max(0, Math.ceil((hero.respawnAt - feed.scene.view.tick) / session.tickRate));
  if (isAlive(hero)) return hero.relics.map((name) => <Icon key={name} name={name} />);
  return rules.settings.respawn ? t("Back within {seconds} s", { seconds }) : t("You fell");
}

function RelicChoices({ seat, hero }: { seat: SofaSeat; hero: UnitView }): ComponentChildren {
  const { rules } = useSession();
  const list = useRef<HTMLUListElement>(null);
  // A plate cannot grow, so long texts are set smaller until all three fit.
  useLayoutEffect(() => {
    const shown = list.current;
    if (!shown?.parentElement) return;
    for (const size of RELIC_TEXT_REMS) {
      shown.style.fontSize = `${size}rem`;
      if (shown.offsetHeight <= shown.parentElement.clientHeight) break;
    }
  }, [hero.offer.join(), language()]);
  return (
    <ul ref={list} class="choices" aria-label={t("Take one relic")}>
      {CHOICE_BUTTONS.map((button, index) => {
        const name = hero.offer[index];
        const relic = name && relicNamed(rules, name);
        return (
          relic && (
            <li key={name}>
              <Button seat={seat} name={button} />
              <span>
                <b>{known(relic.title)}.</b> {summaryOf(rules, relic.summary)}
              </span>
            </li>
          )
        );
      })}
    </ul>
  );
}

function VoteChoices({ seat }: { seat: SofaSeat }): ComponentChildren {
  const { session, you } = useSession();
  return (
    <ul class="choices games" aria-label={t("Your vote")}>
      {CHOICE_BUTTONS.map((button, index) => {
        const offer = session.cup?.vote?.offers[index];
        return (
          offer && (
            <li key={button} aria-current={offer.votes.includes(you ?? 0)}>
              <Button seat={seat} name={button} />
              <span>{[offer.objective, ...offer.modifiers].map(titleOf).join(" · ")}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}
