import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Pass } from "../../../../shared/protocol/api.ts";
import { getMatch } from "../../../connection/replays.ts";
import { CopyField } from "../../components/copy-field.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { language, locale, t } from "../../lib/i18n.ts";
import { isolated, messageOf } from "../../lib/words.ts";
import { linkTo, useAddress } from "../../state/links.ts";
import { SERVER } from "../../state/site.ts";
import { codeOf } from "../join/entry.ts";
import type { Cue } from "../report/highlights.ts";

/** A match on the server, and what opened it. */
export interface ReplaySource {
  matchId: string;
  pass: Pass;
}

interface Props {
  source: ReplaySource;
  tick: number;
  /** The one that is picked. It is false for a match that cannot be played from the middle. */
  hero: { id: number; name: string } | undefined | false;
  onClose(): void;
}

export function Share({ source, tick, hero, onClose }: Props): ComponentChildren {
  const { matchId } = source;
  const { base } = useAddress();
  const [answer, setAnswer] = useState<{ pass?: string; note: string } | null>(null);
  useEffect(() => {
    // Whatever opened the replay here may open more, so a link gets only the replay's own pass.
    getMatch(SERVER, matchId, source.pass).then(
      ({ replayPass, expiresAt }) => setAnswer({ pass: replayPass, note: expiryNote(expiresAt) }),
      (error) => setAnswer({ pass: source.pass.replayPass, note: failureNote(error) }),
    );
  }, [source]);
  const linkAt = (cue?: Cue): string => linkTo({ page: "replay", matchId, ...cue, pass: answer?.pass }, base);
  return (
    <Dialog title={t("Share this replay")} onClose={onClose}>
      {answer && (
        <>
          <CopyField label={t("Link to this moment")} link={linkAt({ tick })} />
          <CopyField label={t("Link to the start")} link={linkAt()} />
          {hero ? (
            <CopyField
              label={t("Challenge to play {name} from here", { name: isolated(hero.name) })}
              link={linkAt({ tick, hero: hero.id, offer: "try" })}
            />
          ) : (
            hero === undefined && (
              <p>{t("Pick a hero first to get a link that challenges a friend to play from here.")}</p>
            )
          )}
          {answer.pass && <p>{t("These links open this replay without the password, and nothing else.")}</p>}
        </>
      )}
      <p role="status">{answer?.note ?? t("Making the links…")}</p>
    </Dialog>
  );
}

function expiryNote(expiresAt: number): string {
  if (expiresAt <= Date.now()) return t("This replay expires at any moment now. Download it to keep it.");
  const day = new Date(expiresAt).toLocaleDateString(language() === "en" ? "en-GB" : locale(), { dateStyle: "long" });
  return t("This replay expires on {day}, or sooner if the server runs short of room. Download it to keep it.", {
    day,
  });
}

function failureNote(error: unknown): string {
  switch (codeOf(error)) {
    // `tilefray replay` serves one file, and has none of the API's other routes.
    case "not-found":
      return t("These links work only on this computer, while it shows the replay. To share it, send the file.");
    case "unknown-match":
      return t("This replay has expired, so the links no longer work. You can still download it from this page.");
    default:
      return `${t("It is not known when this replay expires.")} ${messageOf(error)}`;
  }
}
