import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DAILY_GAME } from "../../../../shared/protocol/daily.ts";
import { createDailySession, getDailyTable } from "../../../connection/daily.ts";
import { Choice } from "../../components/choice.tsx";
import { NameField } from "../../components/name-field.tsx";
import { Page } from "../../components/page.tsx";
import { Problem } from "../../components/status.tsx";
import { known, language, locale, t } from "../../lib/i18n.ts";
import { messageOf, nameProblem } from "../../lib/words.ts";
import { useProfile } from "../../state/profile.ts";
import { useAnswer } from "../../state/query.ts";
import { saveNotes } from "../../state/session-notes.ts";
import { go, SERVER } from "../../state/site.ts";
import { RunsTable } from "./daily-table.tsx";

/** The way into today's dungeon, and its table. */
export function DailyPage(): ComponentChildren {
  const { answer: table, problem } = useAnswer(() => getDailyTable(SERVER));
  const next =
    table && new Date(table.endsAt).toLocaleTimeString(language() === "en" ? [] : locale(), { timeStyle: "short" });
  return (
    <Page title={t("Today's dungeon")} narrow>
      <p class="tagline">
        {t(
          "The same {rooms, plural, one {# room} other {# rooms}} for everybody on this server, on {difficulty}. Try as often as you like: the quickest way out leads the table.",
          { rooms: DAILY_GAME.rooms, difficulty: known(DAILY_GAME.difficulty) },
        )}{" "}
        {next && t("The next one opens at {time}.", { time: next })}
      </p>
      <WayIn />
      <div class="card">
        <h2>{t("Today's best")}</h2>
        <Problem text={problem ?? null} />
        {table?.runs.length === 0 && <p>{t("Nobody has tried it yet. Be the first.")}</p>}
        {table?.runs[0] && <RunsTable runs={table.runs} />}
      </div>
    </Page>
  );
}

function WayIn(): ComponentChildren {
  const [profile, changeProfile] = useProfile();
  const [bots, setBots] = useState(3);
  const [isPrivate, setPrivate] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  const enter = async (event: Event): Promise<void> => {
    event.preventDefault();
    const mistake = nameProblem(profile.name);
    setProblem(mistake);
    if (mistake) return;
    setBusy(true);
    try {
      const { id, hostToken } = await createDailySession(SERVER, { bots, public: !isPrivate });
      saveNotes(id, { hostToken, ready: true });
      go({ page: "play", code: id });
    } catch (error) {
      setBusy(false);
      setProblem(messageOf(error));
    }
  };
  return (
    <form class="card" onSubmit={enter}>
      <Choice
        legend={t({ message: "Party", comment: "The heroes who explore a dungeon together" })}
        options={[3, 0]}
        chosen={bots}
        labelOf={(count) =>
          count ? t({ message: "Bots fill up to {count}", comment: "The size of the party" }, { count }) : t("No bots")
        }
        onChoose={(count) => setBots(count)}
      />
      <label class="check">
        <input type="checkbox" checked={isPrivate} onChange={(event) => setPrivate(event.currentTarget.checked)} />
        {t("Private: not listed, and not in the table")}
      </label>
      <div class="inline-form">
        <NameField name={profile.name} onChange={(name) => changeProfile({ name })} />
        <button type="submit" class="button primary large" disabled={busy}>
          {t({ message: "Enter", context: "dungeon", comment: "A button: go in" })}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
