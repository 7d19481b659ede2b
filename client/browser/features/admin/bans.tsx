import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type AdminBan, MAX_BAN_MINUTES, MAX_REASON_LENGTH, shownEndOf } from "../../../../shared/protocol/admin.ts";
import { Choice } from "../../components/choice.tsx";
import { isolated } from "../../lib/words.ts";
import { useAdmin, useAdminAnswer } from "./api.ts";
import { ActionButton, Rows, When } from "./controls.tsx";

const DAY_MINUTES = 24 * 60;
const LENGTHS = new Map([
  [60, "1 hour"],
  [DAY_MINUTES, "1 day"],
  [7 * DAY_MINUTES, "1 week"],
  [30 * DAY_MINUTES, "30 days"],
  [MAX_BAN_MINUTES, "1 year"],
]);
/** Loopback, as the server writes it, and a tunnel that did not name its visitor. */
const PROXY_ADDRESS = /^(127\.|0:0:0:0$|tunnel$)/;

export function Bans(): ComponentChildren {
  const call = useAdmin();
  const bans = useAdminAnswer<AdminBan[]>("/bans");
  return (
    <section class="card">
      <h2>Bans</h2>
      <Rows of={bans} empty="Nobody is banned. To ban somebody, find them under Sessions.">
        {({ id, name, byKey, address, reason, until }) => (
          <li key={id}>
            <span class="grows">
              <bdi>{name}</bdi>
              <small>
                Until <When at={shownEndOf(until)} />, by {[byKey && "key", address].filter(Boolean).join(" and ")}
              </small>
              {reason && <small dir="auto">{reason}</small>}
            </span>
            <ActionButton
              label="Lift"
              question={`Let ${isolated(name)} back in?`}
              act={() => call(`DELETE /bans/${id}`)}
              onDone={bans.askAgain}
            >
              <p>The server forgets their address. You can ban them again only if they come back.</p>
            </ActionButton>
          </li>
        )}
      </Rows>
    </section>
  );
}

interface BanProps {
  name: string;
  /** The fields of the request that say whom it is for. */
  who: object;
  address?: string | null;
  /** How many other players have the address. */
  sharedWith: number;
  onDone(): void;
}

export function BanButton({ name, who, address, sharedWith, onDone }: BanProps): ComponentChildren {
  const call = useAdmin();
  const [minutes, setMinutes] = useState(DAY_MINUTES);
  const [reason, setReason] = useState("");
  const [ticked, setTicked] = useState<boolean>();
  const isProxy = PROXY_ADDRESS.test(address ?? "");
  const byAddress = ticked ?? (sharedWith === 0 && !isProxy);
  return (
    <ActionButton
      label="Ban"
      question={`Ban ${isolated(name)}?`}
      act={() => call("POST /bans", { ...who, minutes, byAddress, reason })}
      onDone={onDone}
    >
      <p>
        They, and all who share their browser, are sent away at once, and can neither play nor watch on this server.
      </p>
      <Choice<number>
        legend="For"
        options={[...LENGTHS.keys()]}
        chosen={minutes}
        labelOf={(length) => LENGTHS.get(length)}
        onChoose={setMinutes}
      />
      <label class="field">
        <span>Reason, which they will read (optional)</span>
        <input value={reason} maxLength={MAX_REASON_LENGTH} onInput={(event) => setReason(event.currentTarget.value)} />
      </label>
      <label class="check">
        <input type="checkbox" checked={byAddress} onChange={(event) => setTicked(event.currentTarget.checked)} />
        Ban their address too. A new key is easy to get.
      </label>
      {sharedWith > 0 && (
        <p class="problem">
          This address is shared with {sharedWith === 1 ? "1 other player" : `${sharedWith} other players`}, whom a ban
          of it would remove too.
        </p>
      )}
      {isProxy && (
        <p class="problem">
          This address is the server's own machine or its tunnel. If players come through a proxy, they may all have it:
          see --trust-proxy.
        </p>
      )}
    </ActionButton>
  );
}
