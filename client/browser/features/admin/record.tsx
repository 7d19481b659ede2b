import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ACTIONS_PER_PAGE, type AdminAction } from "../../../../shared/protocol/admin.ts";
import { useAdminAnswer } from "./api.ts";
import { Paging, Rows, When } from "./controls.tsx";

export function ActionRecord(): ComponentChildren {
  const [before, setBefore] = useState<number | null>(null);
  const actions = useAdminAnswer<AdminAction[]>(before ? `/actions?before=${before}` : "/actions");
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
      <Paging before={before} next={actions.answer?.[ACTIONS_PER_PAGE - 1]?.id} onTurn={setBefore} />
    </section>
  );
}
