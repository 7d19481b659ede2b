import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_REPLAY_BYTES, parseReplay } from "../../../../shared/formats/replay.ts";
import type { Pass } from "../../../../shared/protocol/api.ts";
import { fetchReplay } from "../../../connection/replays.ts";
import { Figure } from "../../components/figure.tsx";
import { Page } from "../../components/page.tsx";
import { ErrorPage, Problem, Waiting } from "../../components/status.tsx";
import { problemText } from "../../lib/built-in.ts";
import { readFile, takeFile } from "../../lib/files.ts";
import { t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { loadKey } from "../../state/identity.ts";
import { latestInvitation, loadInvitation } from "../../state/invitations.ts";
import { SERVER } from "../../state/site.ts";
import { codeOf } from "../join/entry.ts";
import { PasswordPage } from "../join/password-page.tsx";
import type { Cue } from "../report/highlights.ts";
import type { ReplaySource } from "./share.tsx";
import { A_FILE } from "./tries.ts";
import { type Opened, Viewer } from "./viewer.tsx";

/** For the way back from a try. A picked file cannot be read again, and the server may want a password or have lost the replay. */
let lastOpened: Opened | null = null;

interface Props {
  matchId?: string;
  /** What else the link says: where to start, and the pass to a match that had a password. */
  cue: Cue & { pass?: string };
}

/** The replay of a match on this server or of a file: one beside the page, or one that the viewer picks. */
export function ReplayScreen({ matchId: named, cue }: Props): ComponentChildren {
  const matchId = named === A_FILE ? undefined : named;
  const path = new URLSearchParams(location.hash.split("?")[1]).get("file");
  const isBack = cue.offer === "look" && !path && lastOpened?.source?.matchId === matchId;
  const [opened, setOpened] = useState(isBack ? lastOpened : null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isGuarded, setGuarded] = useState(false);
  const [guess, setGuess] = useState<{ password: string } | null>(null);
  const open = async (reading: Promise<Uint8Array>, source?: ReplaySource): Promise<void> => {
    try {
      const file = await reading;
      const parsed = parseReplay(file);
      if (!parsed.ok) return setProblem(problemText(parsed.error.message));
      lastOpened = { replay: parsed.value, file, source };
      setOpened(lastOpened);
    } catch (error) {
      setGuarded(codeOf(error) === "bad-password");
      setProblem(messageOf(error));
    }
  };
  useEffect(() => {
    if (path) void open(fetchFile(path));
    if (path || !matchId || opened) return;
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
  if (matchId || path)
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
        <p>
          {t(
            "The file is played in this browser. If you play on from a moment, the server is sent that moment and the result.",
          )}
        </p>
      </div>
    </Page>
  );
}

/** Only from the page's own site, so that a link cannot have the browser ask anybody else. */
async function fetchFile(path: string): Promise<Uint8Array> {
  const response = await fetch(path, { mode: "same-origin" }).catch(() => null);
  if (!response?.ok) throw new Error(t("This site has no such replay."));
  return new Uint8Array(await response.arrayBuffer());
}
