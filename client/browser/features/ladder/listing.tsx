import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OwnEntry } from "../../../../shared/protocol/api.ts";
import { setListed } from "../../../connection/ladder.ts";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { isolated, messageOf } from "../../lib/words.ts";
import { loadKey } from "../../state/identity.ts";
import { SERVER } from "../../state/site.ts";

/** Says whether you are on the public leaderboard, and lets you change that. */
export function Listing({ entry, onChanged }: { entry: OwnEntry; onChanged(): void }): ComponentChildren {
  const [problem, setProblem] = useState<string | null>(null);
  const change = (): void => {
    setProblem(null);
    setListed(SERVER, loadKey(), !entry.listed).then(onChanged, (error) => setProblem(messageOf(error)));
  };
  return (
    <>
      <p class="listing">
        <span role="status">
          {entry.listed
            ? t("You are on the public leaderboard. You can leave it until your next rated public match.")
            : t("You are not on the public leaderboard.")}
        </span>{" "}
        <button type="button" class="link" onClick={change}>
          {entry.listed
            ? t({ message: "Take me off", comment: "Off the leaderboard" })
            : t("List me as {name}", { name: isolated(entry.name) })}
        </button>
      </p>
      <Problem text={problem} />
    </>
  );
}
