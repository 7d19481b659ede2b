import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { Icon } from "../parts/icon.tsx";
import type { Live } from "../play/live.ts";
import { describeBlow, extendRecap, type RecapRow } from "../play/recap.ts";
import { useScenes, useView } from "../play/use-session.ts";
import { presentationOf } from "../presentation.ts";
import { NextClass } from "./next-class.tsx";

const MAX_ROWS = 4;

/** Why you fell, in the server's own numbers, and what happens next. */
export function Death({
  live: { connection, session, feed, talk },
  you,
}: {
  live: Live;
  you: number;
}): ComponentChildren {
  const view = useView(feed);
  const recap = useRef<RecapRow[]>([]);
  const [killerId, setKillerId] = useState(0);
  const [dismissed, setDismissed] = useState(false);
  useScenes(feed, (scene) => {
    recap.current = extendRecap(recap.current, scene, you);
    for (const event of scene.events) {
      if (event.type !== "death" || event.unit !== you) continue;
      setKillerId(event.killer);
      setDismissed(false);
      // The card is gone in a few seconds, so its first line is kept where it can be read at leisure.
      const [worst] = recap.current;
      const fallen = findById(scene.view.units, you);
      const cause = worst && fallen && describeBlow(worst.blow, scene.view, fallen);
      if (cause) talk.note("reply", `You fell mostly to ${cause.title}: ${cause.detail}.`);
    }
  });

  const me = findById(view.units, you);
  if (!me || isAlive(me) || dismissed) return null;
  const killer = findById(view.units, killerId);
  const secondsLeft = Math.max(0, Math.ceil((me.respawnAt - view.tick) / session.tickRate));
  return (
    <div class="overlay">
      <section class="card death" aria-label="Why you fell">
        <h2>{killer ? `${killer.name} defeated you` : "You fell"}</h2>
        <ul class="rows">
          {recap.current.slice(0, MAX_ROWS).map((row) => (
            <Cause key={JSON.stringify(row.blow)} row={row} view={view} victim={me} />
          ))}
        </ul>
        {view.match.rules.settings.respawn ? (
          <>
            <NextClass connection={connection} session={session} rules={view.match.rules} legend="Return as" />
            <p class="countdown">Back in {secondsLeft}</p>
          </>
        ) : (
          <div class="actions">
            {presentationOf(session).cooperative && <p class="grows">A friend who stands on you will revive you.</p>}
            <button type="button" class="button" onClick={() => setDismissed(true)}>
              Watch on
            </button>
          </div>
        )}
      </section>
    </div>
  );
}

function Cause({
  row: { blow, count },
  view,
  victim,
}: {
  row: RecapRow;
  view: View;
  victim: UnitView;
}): ComponentChildren {
  const { icon, title, detail } = describeBlow(blow, view, victim);
  return (
    <li>
      <Icon name={icon} />
      <span class="grows">
        <b>{count > 1 ? `${title}, ${count} times` : title}</b>
        <small>{detail}</small>
      </span>
      <span class="score">{count * blow.damage}</span>
    </li>
  );
}
