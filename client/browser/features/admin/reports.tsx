import type { ComponentChildren } from "preact";
import type { AdminReport } from "../../../../shared/protocol/reports.ts";
import { Problem } from "../../components/status.tsx";
import { isolated } from "../../lib/words.ts";
import { useAdmin, useAdminAnswer } from "./api.ts";
import { BanButton } from "./bans.tsx";
import { ActionButton, When } from "./controls.tsx";
import { BlockButton } from "./names.tsx";

export function Reports(): ComponentChildren {
  const { answer, problem, askAgain } = useAdminAnswer<AdminReport[]>("/reports");
  return (
    <>
      <Problem text={problem ?? null} />
      {answer?.length === 0 && (
        <section class="card">
          <h2>Reports</h2>
          <p class="faint">No report is waiting. A player sends one by pressing another's name.</p>
        </section>
      )}
      <div class="admin-cards">
        {answer?.map((report) => (
          <Report key={report.id} report={report} onDone={askAgain} />
        ))}
      </div>
    </>
  );
}

function Report({ report, onDone }: { report: AdminReport; onDone(): void }): ComponentChildren {
  const call = useAdmin();
  const { id, at, name, reporter, session, address, hasKey, sharedWith, link, hasReplay, watchLink } = report;
  return (
    <section class="card" aria-label={`Report of ${name}`}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <small>
        Reported by {reporter ? <bdi>{reporter}</bdi> : "a spectator"} in {session}, <When at={at} />
      </small>
      <ReportedChat report={report} />
      {!hasReplay && <small>{whyNoReplay(report)}</small>}
      <div class="actions">
        {(hasReplay || report.isSessionOpen) && (
          <a class="button small" href={link && hasReplay ? link : watchLink} target="_blank" rel="noopener">
            {hasReplay ? "Open the moment" : "Watch the session"}
          </a>
        )}
        {(hasKey || address) && (
          <BanButton name={name} who={{ report: id }} address={address} sharedWith={sharedWith} onDone={onDone} />
        )}
        <BlockButton label="Block the name" name={name} onDone={onDone} />
        <ActionButton
          label="Dismiss"
          question={`Dismiss the report of ${isolated(name)}?`}
          act={() => call(`DELETE /reports/${id}`)}
          onDone={onDone}
        >
          <p>The server forgets it, with its chat and its address. A ban stays.</p>
        </ActionButton>
      </div>
    </section>
  );
}

function whyNoReplay({ link, isSessionOpen }: AdminReport): string {
  if (!link) return "This came from the lobby.";
  return isSessionOpen
    ? "The match has no replay. One that is under way gets it when it ends."
    : "The session has ended, and the match has no replay.";
}

function ReportedChat({ report: { chat, person } }: { report: AdminReport }): ComponentChildren {
  if (chat.length === 0) return <p class="faint">Nothing had been said.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard.
    <div class="admin-chat" tabIndex={0}>
      <ol aria-label="Recent chat">
        {chat.map((line) => (
          <li key={line.id} class={line.person === person ? undefined : "faint"}>
            <b>
              <bdi>{line.name}</bdi>
              {line.team && " (to the team)"}:
            </b>{" "}
            <bdi>{line.text}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
