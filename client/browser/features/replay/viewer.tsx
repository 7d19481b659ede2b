import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../../../shared/formats/replay.ts";
import type { Standing } from "../../../../shared/modes/standings.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { teamName } from "../../art/teams.ts";
import { onDemand } from "../../components/on-demand.tsx";
import { Logo, useTitle } from "../../components/page.tsx";
import { download } from "../../lib/files.ts";
import { numberText, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
import { RunSummary } from "../../modes/dungeon/index.ts";
import { verdictOf } from "../../modes/outcome.ts";
import { presentationOf } from "../../modes/presentation.ts";
import type { OneView } from "../../state/sight.ts";
import { isStaticSite } from "../../state/site.ts";
import type { Following } from "../camera/viewpoint.ts";
import { Match } from "../match/match.tsx";
import type { Cue } from "../report/highlights.ts";
import { ReportButton } from "../report/report-button.tsx";
import { Podium } from "../results/podium.tsx";
import { ResultCard } from "../results/result-card.tsx";
import { marksLayer, Notes } from "./bot-notes.tsx";
import { ChallengeCard, challengeOf } from "./challenge.tsx";
import { HeroPanel } from "./hero-panel.tsx";
import { PlayFromHere } from "./play-from-here.tsx";
import { ReplayPlayer } from "./player.ts";
import { type ReplaySource, Share } from "./share.tsx";
import { Transport } from "./transport.tsx";
import "./replay.css";

const ReplayReport = onDemand(() => import("../report/replay-report.tsx").then((script) => script.ReplayReport));

const SPEEDS = [0.5, 1, 2, 4, 8];

export interface Opened {
  replay: Replay;
  file: Uint8Array;
  /** Where on the server it came from. A file has no link to share. */
  source?: ReplaySource;
}

/** The match screen, with the controls of a replay. */
export function Viewer({ cue, ...opened }: Opened & { cue: Cue }): ComponentChildren {
  // A highlight starts the screen afresh, even when it is chosen twice running.
  const [showing, setShowing] = useState({ cue, number: 0 });
  const speed = useState(1);
  useTitle(t({ message: "Replay", comment: "A noun: the recording of a match" }));
  const show = (next: Cue): void => setShowing({ cue: next, number: showing.number + 1 });
  return <Showing key={showing.number} {...opened} cue={showing.cue} speed={speed} onCue={show} />;
}

interface ShowingProps extends Opened {
  cue: Cue;
  speed: [number, (speed: number) => void];
  onCue(cue: Cue): void;
}

function Showing({ replay, file, source, cue, speed: [speed, setSpeed], onCue }: ShowingProps): ComponentChildren {
  const { id, tickRate, complete, standings } = replay.match;
  const [challenge, setChallenge] = useState(() => challengeOf(replay, cue));
  const [player] = useState(() => new ReplayPlayer(replay, challenge?.tick ?? cue.tick));
  const [isRunning, setRunning] = useState(cue.offer !== "look" && (cue.tick === undefined || cue.hero !== undefined));
  const [following, setFollowing] = useState<Following>(cue.hero ?? null);
  const [seenBy, setSeenBy] = useState<OneView>("everybody");
  const [isSharing, setSharing] = useState(false);
  const [seats] = useState(() => replay.at(player.firstTick).view.units);
  const { view } = player.feed.scene;
  const heroes = view.units.filter((unit) => unit.class);
  const hero = typeof following === "number" ? findById(heroes, following) : undefined;
  const botOf = (heroId?: number) => replay.bots.find((one) => one.hero === heroId && one.turns.length > 0);
  const bot = botOf(hero?.id);
  const layer = useMemo(() => bot && marksLayer(bot), [bot]);

  const showSide = (side: OneView): void => {
    setSeenBy(side);
    player.showSide(side);
  };
  const stopAt = (tick: number): void => {
    setRunning(false);
    player.seek(tick);
  };
  const share = (): void => {
    setRunning(false);
    setSharing(true);
  };
  const highlights = (
    <ReportButton label={t("Highlights")}>
      <ReplayReport file={file} onCue={onCue} />
    </ReportButton>
  );
  const controls = (
    <section class="replay-controls" aria-label={t("Replay controls")}>
      <Transport player={player} tickRate={tickRate} speed={speed} isRunning={isRunning} onRun={setRunning} />
      <div class="replay-actions">
        <select aria-label={t("Speed")} value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {numberText(choice)}×
            </option>
          ))}
        </select>
        <select
          class="hero-list"
          aria-label={t("Pick a hero")}
          value={hero?.id ?? ""}
          onChange={({ currentTarget: { value } }) => setFollowing(value ? Number(value) : null)}
        >
          <option value="">{hero ? t("No hero") : t("Pick a hero")}</option>
          {heroes.map(({ id, name }) => (
            <option key={id} value={id}>
              {botOf(id) ? t("{name} (has notes)", { name: isolated(name) }) : name}
            </option>
          ))}
        </select>
        {source && (
          <button type="button" class="button small" onClick={share}>
            {t("Share")}
          </button>
        )}
        {(source || isStaticSite()) && (
          <button type="button" class="button small" onClick={() => download(`${id}.tilefray`, file.slice())}>
            {t("Download")}
          </button>
        )}
      </div>
      {!isStaticSite() && (
        <PlayFromHere
          replay={replay}
          source={source}
          tick={view.tick}
          hero={hero?.id}
          onPick={setFollowing}
          onPause={() => setRunning(false)}
        />
      )}
      {isSharing && source && (
        <Share
          source={source}
          tick={view.tick}
          hero={!presentationOf(view.match).explored && hero}
          onClose={() => setSharing(false)}
        />
      )}
    </section>
  );
  return (
    <Match
      feed={player.feed}
      follow={[following, setFollowing]}
      layer={layer}
      seenBy={seenBy}
      seats={seats}
      tickRate={tickRate}
      speed={speed}
      corner={isStaticSite() ? <SiteLogo /> : <Logo />}
      side={
        <>
          {player.hasSecrets && <SidePicker standings={standings} chosen={seenBy} onChoose={showSide} />}
          {highlights}
          {!complete && <p class="problem">{t("Parts of this match were not recorded, so the replay skips them.")}</p>}
        </>
      }
      footer={
        // The controls run the clock, so the replay stands still until they are shown.
        challenge ? (
          <ChallengeCard replay={replay} source={source} challenge={challenge} onWatch={() => setChallenge(null)} />
        ) : (
          controls
        )
      }
    >
      {hero && !challenge && (
        <HeroPanel hero={hero} view={view} seenBy={seenBy} tickRate={tickRate}>
          {bot && <Notes bot={bot} name={hero.name} tick={view.tick} onSeek={stopAt} />}
        </HeroPanel>
      )}
      <Ending player={player} tickRate={tickRate} standings={standings}>
        {highlights}
      </Ending>
    </Match>
  );
}

/** A contest's site has no front page to play from. Its table is in the folder above the viewer's. */
function SiteLogo(): ComponentChildren {
  return (
    <a class="logo" href="../index.html">
      Tilefray
    </a>
  );
}

interface SideProps {
  standings: readonly Standing[];
  chosen: OneView;
  onChoose(side: OneView): void;
}

/** Chooses between the whole match and what one side saw of it. Where each plays alone, a hero's team is its id. */
function SidePicker({ standings, chosen, onChoose }: SideProps): ComponentChildren {
  const sides = new Map(standings.map(({ id, name, team }) => [team ?? id, team ? teamName(team) : isolated(name)]));
  return (
    <select
      aria-label={t("What to show")}
      value={chosen}
      onChange={({ currentTarget: { value } }) => onChoose(value === "everybody" ? value : Number(value))}
    >
      <option value="everybody">{t("Show everything")}</option>
      {[...sides].map(([side, name]) => (
        <option key={side} value={side}>
          {t({ message: "As {name} saw it", comment: "{name} is a player or a team" }, { name })}
        </option>
      ))}
    </select>
  );
}

interface EndingProps {
  player: ReplayPlayer;
  tickRate: number;
  standings: Standing[];
  children: ComponentChildren;
}

function Ending({ player, tickRate, standings, children }: EndingProps): ComponentChildren {
  const { view } = player.feed.scene;
  if (!player.ended) return null;
  return (
    <ResultCard>
      <div class="honours">
        <h2>{verdictOf(view.match.mode, standings)}</h2>
        <Podium view={view} standings={standings} />
        {presentationOf(view.match).explored && <RunSummary view={view} tickRate={tickRate} />}
      </div>
      <div class="actions">{children}</div>
    </ResultCard>
  );
}
