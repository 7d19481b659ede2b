import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type BlockedName, MAX_BLOCKED_LENGTH } from "../../../../shared/protocol/admin.ts";
import { isolated } from "../../lib/words.ts";
import { useAdmin, useAdminAnswer } from "./api.ts";
import { ActionButton, Rows, When } from "./controls.tsx";

export function Names(): ComponentChildren {
  const call = useAdmin();
  const blocked = useAdminAnswer<BlockedName[]>("/blocked-names");
  const [typed, setTyped] = useState("");
  const onBlocked = (): void => {
    setTyped("");
    blocked.askAgain();
  };
  return (
    <section class="card">
      <h2>Blocked names</h2>
      <label class="field">
        <span>The name of a player, of house rules or of a dungeon</span>
        <input
          value={typed}
          dir="auto"
          maxLength={MAX_BLOCKED_LENGTH}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <BlockButton label="Block" name={typed.trim()} onDone={onBlocked} />
      {blocked.answer?.some(({ removing }) => removing) && (
        <p role="status">Stored matches are still being searched. Nobody is shown these names meanwhile.</p>
      )}
      <Rows of={blocked} empty="No name is blocked.">
        {({ id, name, at }) => (
          <li key={id}>
            <span class="grows">
              <bdi>{name}</bdi>
              <small>
                <When at={at} />
              </small>
            </span>
            <ActionButton label="Unblock" act={() => call(`DELETE /blocked-names/${id}`)} onDone={blocked.askAgain} />
          </li>
        )}
      </Rows>
    </section>
  );
}

export function BlockButton({
  label,
  name,
  onDone,
}: {
  label: string;
  name: string;
  onDone(): void;
}): ComponentChildren {
  const call = useAdmin();
  return (
    <ActionButton
      label={label}
      question={`Block the name ${isolated(name)}?`}
      act={() => call("POST /blocked-names", { name })}
      onDone={onDone}
    >
      <p>
        It and its look-alikes are refused from now on, and replaced in every seat, result and replay. The replacing
        cannot be undone.
      </p>
    </ActionButton>
  );
}
