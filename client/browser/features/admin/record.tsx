import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AdminAction } from "../../../../shared/protocol/admin.ts";
import { useAdminAnswer } from "./api.ts";
import { Rows, When } from "./controls.tsx";

export function ActionRecord(): ComponentChildren {
  const [before, setBefore] = useState<number | null>(null);
  const actions = useAdminAnswer<AdminAction[]>(before ? `/actions?before=${before}` : "/actions");
  const oldest = actions.answer?.at(-1)?.id ?? 1;
  return (
    <section class="card">
      <h2>Record of actions</h2>
      <Rows of={actions} empty="No actions are recorded.">
        {({ id, at, detail }) => (
          <li key={id}>
            <span class="grows">{detail}</span>
            <small>
              <When at={at} />
            </small>
          </li>
        )}
      </Rows>
      <div class="actions">
        {before && (
          <button type="button" class="button small" onClick={() => setBefore(null)}>
            Newest
          </button>
        )}
        {oldest > 1 && (
          <button type="button" class="button small" onClick={() => setBefore(oldest)}>
            Older
          </button>
        )}
      </div>
    </section>
  );
}
