import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MAX_REPLAY_BYTES, parseReplay, type Replay } from "../../../../shared/formats/replay.ts";
import type { Standing } from "../../../../shared/modes/standings.ts";
import type { Pass } from "../../../../shared/protocol/api.ts";
import { fetchReplay } from "../../../connection/replays.ts";
import { teamName } from "../../art/teams.ts";
import { Figure } from "../../components/figure.tsx";
import { onDemand } from "../../components/on-demand.tsx";
import { Logo, Page, useTitle } from "../../components/page.tsx";
import { ErrorPage, Problem, Waiting } from "../../components/status.tsx";
import { problemText } from "../../lib/built-in.ts";
import { download, readFile, takeFile } from "../../lib/files.ts";
import { t } from "../../lib/i18n.ts";
import { isolated, messageOf } from "../../lib/words.ts";
import { RunSummary } from "../../modes/dungeon/index.ts";
import { verdictOf } from "../../modes/outcome.ts";
import { presentationOf } from "../../modes/presentation.ts";
import { loadKey } from "../../state/identity.ts";
import { latestInvitation, loadInvitation } from "../../state/invitations.ts";
import type { OneView } from "../../state/sight.ts";
import { SERVER } from "../../state/site.ts";
import { codeOf } from "../join/entry.ts";
import { PasswordPage } from "../join/password-page.tsx";
import { Match } from "../match/match.tsx";
import type { Cue } from "../report/highlights.ts";
import { ReportButton } from "../report/report-button.tsx";
import { Podium } from "../results/podium.tsx";
import { ResultCard } from "../results/result-card.tsx";
import { ReplayPlayer } from "./player.ts";
import { ReplayControls, type ReplaySource } from "./replay-controls.tsx";

const ReplayReport = onDemand(() => import("../report/replay-report.tsx").then((script) => script.ReplayReport));

interface Opened {
  replay: Replay;
  file: Uint8Array;
  /** Where on the server it came from. A local file has no link to share. */
  source?: ReplaySource;
}

interface Props {
  matchId?: string;
  /** What else the link says: where to start, and the pass to a match that had a password. */
  cue: Cue & { pass?: string };
}

/** The replay of a match on this server or, without an id, of a file that the viewer picks. */
export function ReplayScreen({ matchId, cue }: Props): ComponentChildren {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isGuarded, setGuarded] = useState(false);
  const [guess, setGuess] = useState<{ password: string } | null>(null);
  const open = async (reading: Promise<Uint8Array>, source?: ReplaySource): Promise<void> => {
    try {
      const file = await reading;
      const parsed = parseReplay(file);
      if (parsed.ok) setOpened({ replay: parsed.value, file, source });
      else setProblem(problemText(parsed.error.message));
    } catch (error) {
      setGuarded(codeOf(error) === "bad-password");
      setProblem(messageOf(error));
    }
  };
  useEffect(() => {
    if (!matchId) return;
    const invitation = loadInvitation(matchId) ?? latestInvitation();
    const pass: Pass = { replayPass: cue.pass, key: loadKey(), invitation, ...guess };
    void open(fetchReplay(SERVER, matchId, pass), { matchId, pass });
  }, [matchId, guess]);

  if (opened) return <Viewer {...opened} cue={cue} />;
  if (isGuarded && problem) {
    const tryPassword = (password: string): void => {
      setProblem(null);
      setGuess({ password });
    };
    return <PasswordPage problem={guess && problem} onTry={tryPassword} />;
  }
  if (matchId)
    return problem ? <ErrorPage title={t("No replay")} text={problem} /> : <Waiting text={t("Fetching the replay…")} />;
  return (
    <Page title={t("Open a replay")} narrow>
      <div class="card trouble">
        <Figure name="wizard" />
        <label class="field">
          <span>{t("Replay file")}</span>
          <input
            type="file"
            onChange={(event) => {
              const file = takeFile(event.currentTarget);
              if (file) void open(readFile(file, MAX_REPLAY_BYTES));
            }}
          />
        </label>
        <Problem text={problem} />
        <p>{t("The file is played in this browser, and is sent nowhere.")}</p>
      </div>
    </Page>
  );
}

function Viewer({ replay, file, source, ...first }: Opened & { cue: Cue }): ComponentChildren {
  // A highlight starts the screen afresh, even when it is chosen twice running.
  const [{ tick, hero, showing }, setCue] = useState({ ...first.cue, showing: 0 });
  const player = useMemo(() => new ReplayPlayer(replay, tick), [replay, showing]);
  const [speed, setSpeed] = useState(1);
  const { id, tickRate, complete, standings } = replay.match;
  useTitle(t({ message: "Replay", comment: "A noun: the recording of a match" }));
  const [seenBy, setSeenBy] = useState<OneView>("everybody");
  const play = (cue: Cue): void => {
    setCue({ ...cue, showing: showing + 1 });
    setSeenBy("everybody");
  };
  const showSide = (side: OneView): void => {
    setSeenBy(side);
    player.showSide(side);
  };
  const highlights = (
    <ReportButton label={t("Highlights")}>
      <ReplayReport file={file} onCue={play} />
    </ReportButton>
  );
  return (
    <Match
      key={showing}
      feed={player.feed}
      hero={hero}
      seenBy={seenBy}
      tickRate={tickRate}
      speed={speed}
      corner={<Logo />}
      side={
        <>
          {player.hasSecrets && <SidePicker standings={standings} chosen={seenBy} onChoose={showSide} />}
          {highlights}
          {!complete && <p class="problem">{t("Parts of this match were not recorded, so the replay skips them.")}</p>}
        </>
      }
      footer={
        <ReplayControls
          player={player}
          tickRate={tickRate}
          source={source}
          startsPaused={tick !== undefined && hero === undefined}
          speed={speed}
          onSpeed={setSpeed}
          onDownload={() => download(`${id}.tilefray`, file.slice())}
        />
      }
    >
      <Ending player={player} tickRate={tickRate} standings={standings}>
        {highlights}
      </Ending>
    </Match>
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
