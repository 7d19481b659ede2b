import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { loadTicket, saveTicket } from "../../state/profile.ts";

/** What the server read in the host's files otherwise than may have been meant. It stays until it is put away. */
export function FileWarnings({ code }: { code: string }): ComponentChildren {
  const [, redraw] = useState({});
  const { warnings = [] } = loadTicket(code);
  if (warnings.length === 0) return null;
  const dismiss = (): void => {
    saveTicket(code, { warnings: [] });
    redraw({});
  };
  return (
    <section class="card file-warnings" role="alert">
      <h2>Check your file</h2>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      <div class="actions">
        <p class="grows">It can be played as it is. To load it again, press Change the game.</p>
        <button type="button" class="button small" onClick={dismiss}>
          Dismiss
        </button>
      </div>
    </section>
  );
}
