import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { SPECTATORS } from "../../../../shared/rules/sighting-ids.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { isAlive } from "../../../../shared/rules/world.ts";
import { IconButton } from "../../components/icon.tsx";
import { memo } from "../../components/memo.ts";
import { Belongings, Offer } from "../../components/relic-cards.tsx";
import type { Pilot } from "../../input/pilot.ts";
import { t } from "../../lib/i18n.ts";
import { cardsOf } from "../../modes/cards.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import type { Layer } from "../../stage/layers.ts";
import type { LogLine } from "../../state/chat.ts";
import type { Feed } from "../../state/feed.ts";
import type { SeenBy } from "../../state/sight.ts";
import { castsWhileFallen } from "../../state/threats.ts";
import { CameraSwitch } from "../camera/camera-switch.tsx";
import { useDirector } from "../camera/use-director.ts";
import { type Following, focusOf, viewpointOf } from "../camera/viewpoint.ts";
import { DuelSigns } from "../help/duel-signs.tsx";
import { Hints } from "../help/hint-box.tsx";
import { Keys } from "../help/keys.tsx";
import { HowToPlay } from "../help/on-demand.ts";
import { Clock } from "./clock.tsx";
import { DelayMeter } from "./delay-meter.tsx";
import { HeroPlate } from "./hero-plate.tsx";
import { Introduction } from "./introduction.tsx";
import { Announcer, NewsFeed, Ticker, useNews } from "./news-feed.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { SoundSwitch } from "./sound-switch.tsx";
import { type SharedScreen, StageCanvas } from "./stage-canvas.tsx";
import { TouchControls } from "./touch-controls.tsx";
import { useMedia } from "./use-media.ts";
import { usePaced } from "./use-paced.ts";

/** Among more units than this, the scores and the news change faster than anybody can read, and are shown at a pace. */
const CROWD = { units: 16, paceMs: 500 };

/** How a TV sets the scores out. When they are crowded, they need the room of all that is less important. */
export interface ScoreGrid {
  rows: number;
  columns: number;
  isCrowded: boolean;
}

interface Props {
  feed: Feed;
  tickRate: number;
  /** How much faster than life a replay runs. */
  speed?: number;
  you?: number | null;
  /** For a replay, which keeps for itself what is followed, and has more to show of that hero. */
  follow?: [Following, (following: Following) => void];
  layer?: Layer;
  /** For a replay. A live match is seen by your side, or else by the spectators. */
  seenBy?: SeenBy;
  /** For a replay, which has no session: its heroes as they began. */
  seats?: readonly { id: number; bot: boolean }[];
  pilot?: Pilot | null;
  session?: SessionInfo;
  chat?: readonly LogLine[];
  /** Nobody scrolls a TV, so its side panel widens to hold all the scores. */
  tv?(view: View): ScoreGrid;
  /** Given while gamepads have seats at this TV. It then shows the whole map. */
  shared?: SharedScreen | null;
  /** Slots: the top left corner, the foot of the side panel, under the stage, and over it. */
  corner: ComponentChildren;
  side?: ComponentChildren;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** The one screen on which a match is played, watched, shown on a TV and replayed. */
export function Match({
  feed,
  tickRate,
  speed = 1,
  you = null,
  follow,
  layer,
  seenBy: chosenSide,
  seats,
  pilot = null,
  session,
  chat,
  tv,
  shared,
  ...slots
}: Props): ComponentChildren {
  const { view } = feed.scene;
  const ownFollow = useState<Following>(null);
  const [following, setFollowing] = follow ?? ownFollow;
  const [helping, setHelping] = useState(false);
  const [sideOpen, setSideOpen] = useState(false);
  const isTouched = useMedia("(pointer: coarse)");
  const { title, explored } = PRESENTATIONS[view.match.mode];
  const tickMs = 1000 / tickRate / speed;
  const { me, mayFollow, chosen, directed, framing } = viewpointOf(
    view,
    you,
    shared ? (explored ? shared.lead : "whole") : following,
  );
  const seenBy = shared?.seenBy ?? chosenSide ?? me?.team ?? SPECTATORS;
  // A player who has just sat down gets a hero at the next tick, and needs no director until then.
  const action = useDirector(feed, directed && (you === null || !!me), tickMs, seenBy);
  const focus = focusOf(view, chosen, action);
  const news = useNews(feed, you);
  const paced = usePaced(
    useMemo(() => ({ view, news }), [view, news]),
    view.units.length > CROWD.units && !view.match.over ? CROWD.paceMs : 0,
  );
  const grid = tv?.(paced.view);
  const hasSwitch = mayFollow && !shared && !grid?.isCrowded;
  const cameraSwitch = useMemo(
    () => hasSwitch && <CameraSwitch directed={directed} framing={framing} onFollow={setFollowing} />,
    [hasSwitch, directed, framing, setFollowing],
  );
  const castsAnywhere = me && castsWhileFallen(view, me);
  const { AboveMap, BesideMap } = cardsOf(view.match);
  const belongings = focus && focus.relics.length + view.match.keys.length > 0 && (
    <Belongings relics={focus.relics} match={view.match} />
  );
  // An offer with a time limit has one place on a wide screen, and another on a narrow one. Neither is over the map.
  const offerFor = (screen: "wide-only" | "narrow-only"): ComponentChildren => {
    if (!me?.offerUntil || view.match.over) return null;
    const secondsLeft = Math.ceil((me.offerUntil - view.tick) / tickRate);
    return <Offer class={screen} hero={me} rules={view.match.rules} pilot={pilot} secondsLeft={secondsLeft} />;
  };

  // A click on bare ground lets a hero go, but does not undo another choice.
  const pick = (picked: number | null): void =>
    setFollowing(picked ?? (typeof following === "string" ? following : null));
  return (
    <main
      class={`match ${explored ? "explored" : ""} ${me ? "playing" : "watching"} ${sideOpen ? "side-open" : ""} ${tv ? "tv" : ""}`}
      style={grid && { "--rows": grid.rows, "--columns": grid.columns }}
    >
      <h1 class="unseen">Tilefray: {title}</h1>
      <div class="field-of-play">
        <StageCanvas
          feed={feed}
          pilot={pilot}
          shared={shared}
          layer={layer}
          you={you}
          focus={focus?.id ?? null}
          seenBy={seenBy}
          framing={castsAnywhere && !explored ? "whole" : framing}
          action={action}
          tickMs={tickMs}
          onFollow={mayFollow && !castsAnywhere ? pick : undefined}
        />
        <div class="top-bar">
          <div>
            {slots.corner}
            {belongings}
          </div>
          <Clock view={view} tickRate={tickRate} you={you} />
          <div>
            <SoundSwitch seenBy={seenBy} feed={feed} pilot={pilot} focus={focus?.id ?? null} />
            <Tools sideOpen={sideOpen} onSide={setSideOpen} onHelp={setHelping} />
          </div>
        </div>
        {offerFor("narrow-only")}
        {AboveMap && focus && (
          <AboveMap feed={feed} session={session} hero={focus} pilot={focus === me ? pilot : null} />
        )}
        <Ticker news={paced.news} chat={chat} />
        {me && <Hints feed={feed} you={me.id} tickRate={tickRate} hidden={!pilot || !isAlive(me)} />}
        <div class="bottom-bar">
          {chosen && !shared && !follow && (
            <HeroPlate
              hero={chosen}
              seenBy={seenBy}
              view={view}
              tickRate={tickRate}
              pilot={chosen === me ? pilot : null}
            >
              {belongings}
              {me && session && <DelayMeter />}
            </HeroPlate>
          )}
          {me && <Keys game={view.match} />}
          {slots.footer}
        </div>
        {me && isTouched && <TouchControls pilot={pilot} hero={me} view={view} tickRate={tickRate} />}
        {slots.children}
        {me && session?.phase === "playing" && <Introduction key={session.matchNumber} view={view} session={session} />}
      </div>
      <div class="side">
        <Scoreboard
          view={paced.view}
          session={session}
          seats={seats}
          most={grid && grid.rows * grid.columns}
          marked={chosen?.id ?? null}
          onFollow={mayFollow ? setFollowing : undefined}
        >
          {cameraSwitch}
        </Scoreboard>
        {me && !explored && !me.offerUntil && <DuelSigns />}
        {offerFor("wide-only")}
        {BesideMap && <BesideMap view={view} hero={focus} />}
        <NewsFeed news={paced.news} />
        {slots.side}
      </div>
      <Announcer news={paced.news} />
      {helping && <HowToPlay game={view.match} tickRate={tickRate} onClose={() => setHelping(false)} />}
    </main>
  );
}

interface ToolsProps {
  sideOpen: boolean;
  onSide(open: boolean): void;
  onHelp(open: boolean): void;
}

const Tools = memo(({ sideOpen, onSide, onHelp }: ToolsProps) => {
  const toggleSide = (): void => {
    // The panel stays open while the focus is in it, and Safari does not move the focus to a tapped button.
    if (sideOpen) document.querySelector<HTMLElement>(".side :focus")?.blur();
    onSide(!sideOpen);
  };
  return (
    <>
      <IconButton icon="help" label={t("How to play")} class="wide-only" onClick={() => onHelp(true)} />
      <IconButton
        icon="chat"
        label={t("Scores and chat")}
        class="narrow-only"
        pressed={sideOpen}
        onClick={toggleSide}
      />
    </>
  );
});
