import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { parseReplay, type Replay } from "../../../../shared/formats/replay.ts";
import type { MatchResult } from "../../../../shared/protocol/messages.ts";
import { fetchReplay } from "../../../connection/replays.ts";
import { rich, t } from "../../lib/i18n.ts";
import { useAnswer } from "../../state/query.ts";
import { SERVER } from "../../state/site.ts";
import { StageCanvas } from "../match/stage-canvas.tsx";
import { ReplayPlayer } from "../replay/player.ts";
import type { Highlight } from "../report/highlights.ts";
import { bestMomentOf } from "../report/report.ts";

/** How long the clip goes on after the moment itself. */
const AFTER_SECONDS = 2;

/** Plays a finished match's best moment from its replay, again and again. */
export function BestMoment({ result: { matchId, replayPass } }: { result: MatchResult }): ComponentChildren {
  const { answer, problem } = useAnswer(async () => {
    const parsed = parseReplay(await fetchReplay(SERVER, matchId, { replayPass }));
    if (!parsed.ok) throw new Error(parsed.error.message);
    return { replay: parsed.value, moment: await bestMomentOf(parsed.value) };
  });
  if (answer?.moment) return <Clip replay={answer.replay} moment={answer.moment} />;
  if (answer) return <p>{t("It was a quiet match, with no moment to show.")}</p>;
  return <p>{problem ? t("The replay of this match could not be fetched.") : t("Finding the best moment…")}</p>;
}

function Clip({ replay, moment: { text, tick, cue } }: { replay: Replay; moment: Highlight }): ComponentChildren {
  const { tickRate } = replay.match;
  const player = useMemo(() => new ReplayPlayer(replay, cue.tick), [replay]);
  useEffect(() => {
    // It is counted apart from the player's tick, so that a moment that ends the match is held on screen too.
    const from = player.tick;
    let shown = from;
    const timer = setInterval(() => {
      if (++shown <= tick + AFTER_SECONDS * tickRate) return player.step();
      shown = from;
      player.seek(from);
    }, 1000 / tickRate);
    return () => clearInterval(timer);
  }, [player]);
  return (
    <figure aria-label={t("Best moment")}>
      <StageCanvas
        feed={player.feed}
        pilot={null}
        you={null}
        focus={cue.hero ?? null}
        seenBy="everybody"
        framing="near"
        action={null}
        tickMs={1000 / tickRate}
      />
      <figcaption>{rich("<b>Best moment:</b> {moment}", { b: <b />, moment: text })}</figcaption>
    </figure>
  );
}
