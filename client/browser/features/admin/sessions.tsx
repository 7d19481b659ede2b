import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AdminPerson, AdminSession } from "../../../../shared/protocol/admin.ts";
import { Problem } from "../../components/status.tsx";
import { hashOf } from "../../lib/routes.ts";
import { useAdmin, useAdminAnswer } from "./api.ts";
import { BanButton } from "./bans.tsx";
import { ActionButton, Search } from "./controls.tsx";

const MAX_SHOWN = 100;

export function Sessions(): ComponentChildren {
  const { answer: all, problem, askAgain } = useAdminAnswer<AdminSession[]>("/sessions");
  const [sought, setSought] = useState("");
  const found = all?.filter((session) => wordsOf(session).some((word) => word?.toLowerCase().includes(sought))) ?? [];
  // The fullest are shown, but by their codes: a card must not move while the operator reaches for its button.
  const shown = found.slice(0, MAX_SHOWN).sort((a, b) => a.id.localeCompare(b.id));
  return (
    <>
      <section class="card">
        <h2>Sessions</h2>
        <Search label="Code, name or address" onSearch={(text) => setSought(text.toLowerCase())} />
        <Problem text={problem ?? null} />
        {all && (
          <p class="faint">{all.length === 0 ? "No session is open." : `Showing ${shown.length} of ${all.length}.`}</p>
        )}
      </section>
      <div class="admin-cards">
        {shown.map((session) => (
          <Session key={session.id} session={session} onChanged={askAgain} />
        ))}
      </div>
    </>
  );
}

function wordsOf({ id, players, others }: AdminSession): (string | null)[] {
  return [id, ...[...players, ...others].flatMap(({ name, address }) => [name, address])];
}

function Session({ session, onChanged }: { session: AdminSession; onChanged(): void }): ComponentChildren {
  const call = useAdmin();
  const { id, node, players, others, spectators, hasPassword } = session;
  const facts = [
    session.public ? "public" : "private",
    hasPassword && "has a password, so only a report's link can watch it",
    session.objective ?? session.mode,
    session.phase,
    spectators > 0 && `${spectators} watching`,
    node ?? "its node did not answer",
  ];
  return (
    <section class="card" aria-label={`Session ${id}`}>
      <header>
        <h3 class="grows">{id}</h3>
        {!hasPassword && (
          <a href={hashOf({ page: "watch", code: id })} target="_blank" rel="noopener">
            Watch
          </a>
        )}
        <ActionButton
          label="End"
          question={`End the session ${id}?`}
          act={() => call(`DELETE /sessions/${id}`)}
          onDone={onChanged}
        >
          <p>
            Everybody in it is told and sent away. A match under way ends now, with its result. This cannot be undone.
          </p>
        </ActionButton>
      </header>
      <p class="faint">{facts.filter(Boolean).join(" · ")}</p>
      <ul class="admin-rows">
        {[...players, ...others].map((one) => (
          <li key={one.person}>
            <span class="grows">
              <bdi>{one.name}</bdi>
              <small>{factsOf(one, session)}</small>
            </span>
            <BanButton {...one} who={{ session: id, person: one.person }} onDone={onChanged} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function factsOf({ seat, presence, address, sharedWith, hasKey }: AdminPerson, { phase }: AdminSession): string {
  const seated = phase === "playing" ? "playing" : "seated";
  const doing = { here: seat === null ? "watching" : seated, away: "away", left: "has left" }[presence];
  return [doing, address, sharedWith > 0 && "shared address", !hasKey && "no key"].filter(Boolean).join(" · ");
}
