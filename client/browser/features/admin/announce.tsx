import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type AdminAnnouncement,
  MAX_ANNOUNCEMENT_LENGTH,
  USUAL_ANNOUNCEMENT_MINUTES,
} from "../../../../shared/protocol/announcements.ts";
import { Choice } from "../../components/choice.tsx";
import { Problem } from "../../components/status.tsx";
import { useAdmin, useAdminAnswer } from "./api.ts";
import { ActionButton, Rows, useAttempt, When } from "./controls.tsx";

const LENGTHS = new Map([
  [1, "1 minute"],
  [5, "5 minutes"],
  [USUAL_ANNOUNCEMENT_MINUTES, `${USUAL_ANNOUNCEMENT_MINUTES} minutes`],
  [60, "1 hour"],
  [24 * 60, "1 day"],
]);

export function Announce(): ComponentChildren {
  const call = useAdmin();
  const standing = useAdminAnswer<AdminAnnouncement[]>("/announcements");
  const [text, setText] = useState("");
  const [minutes, setMinutes] = useState(USUAL_ANNOUNCEMENT_MINUTES);
  const [countsDown, setCountsDown] = useState(false);
  const { isBusy, problem, run } = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      await call("POST /announcements", countsDown ? { text, restartInSeconds: minutes * 60 } : { text, minutes });
      setText("");
      standing.askAgain();
    });
  };
  return (
    <form class="card" onSubmit={submit}>
      <h2>Announce</h2>
      <Rows of={standing} empty="No announcement stands.">
        {({ id, text, until, restartAt }) => (
          <li key={id}>
            <span class="grows">
              <bdi>{text}</bdi>
              <small>
                {restartAt === null ? "Until" : "Counts down to"} <When at={restartAt ?? until} />
              </small>
            </span>
            <ActionButton label="Withdraw" act={() => call(`DELETE /announcements/${id}`)} onDone={standing.askAgain} />
          </li>
        )}
      </Rows>
      <label class="field">
        <span>Text for every open page. It replaces the one that stands</span>
        <input
          required
          dir="auto"
          value={text}
          maxLength={MAX_ANNOUNCEMENT_LENGTH}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <label class="check">
        <input type="checkbox" checked={countsDown} onChange={(event) => setCountsDown(event.currentTarget.checked)} />
        Count down to a restart. You restart the server yourself.
      </label>
      <Choice<number>
        legend={countsDown ? "Restart in" : "Show it for"}
        options={[...LENGTHS.keys()]}
        chosen={minutes}
        labelOf={(length) => LENGTHS.get(length)}
        onChoose={setMinutes}
      />
      <Problem text={problem} />
      <div class="actions">
        <button type="submit" class="button primary" disabled={isBusy}>
          Send to everybody
        </button>
      </div>
    </form>
  );
}
