import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CUP_LENGTHS, type CupInfo } from "../../../../shared/protocol/cup.ts";
import { HANDICAPS, type Handicap, NO_HANDICAP } from "../../../../shared/rules/handicaps.ts";
import { Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Name } from "../../components/name.tsx";
import { HostButton } from "../../components/send-button.tsx";
import { handicapText } from "../../lib/words.ts";
import { useSession } from "../../state/store.ts";

/** Where the host starts, changes or ends a cup, and sets handicaps. */
export function CupDialog({ onClose }: { onClose(): void }): ComponentChildren {
  const { cup, matchmade } = useSession().session;
  return (
    <Dialog title="Cup and handicaps" onClose={onClose}>
      {cup && !cup.over ? <ChangeCup cup={cup} /> : <StartCup />}
      {!matchmade && <HandicapList />}
    </Dialog>
  );
}

function StartCup(): ComponentChildren {
  const { connection } = useSession();
  const [handicaps, setHandicaps] = useState(false);
  return (
    <>
      <p>A cup is a run of short matches. The players vote on each next game, and the last match counts double.</p>
      <ByTable isOn={handicaps} onChange={setHandicaps} />
      <div class="actions">
        {CUP_LENGTHS.map((matches) => (
          <button
            key={matches}
            type="button"
            class="button primary"
            onClick={() => connection.send({ type: "startCup", matches, handicaps, countdown: true })}
          >
            Cup of {matches}
          </button>
        ))}
      </div>
    </>
  );
}

function ChangeCup({ cup }: { cup: CupInfo }): ComponentChildren {
  const { connection } = useSession();
  const [isEnding, setEnding] = useState(false);
  const next = cup.match + (cup.vote ? 1 : 0);
  return (
    <>
      <Choice
        legend="Matches"
        options={CUP_LENGTHS.filter((matches) => matches >= next)}
        chosen={cup.matches}
        labelOf={String}
        onChoose={(matches) => connection.send({ type: "changeCup", matches })}
      />
      <ByTable isOn={cup.handicaps} onChange={(handicaps) => connection.send({ type: "changeCup", handicaps })} />
      <div class="actions">
        <button type="button" class="button small" onClick={() => setEnding(!isEnding)}>
          {isEnding ? "Play on" : "End the cup"}
        </button>
        {isEnding && <HostButton message={{ type: "endCup" }}>End it with no champion</HostButton>}
      </div>
    </>
  );
}

function ByTable({ isOn, onChange }: { isOn: boolean; onChange(isOn: boolean): void }): ComponentChildren {
  if (useSession().session.matchmade) return null;
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      Hold the cup's leader back, and help those far behind
    </label>
  );
}

function HandicapList(): ComponentChildren {
  const { connection, session } = useSession();
  const players = session.seats.filter(({ bot }) => !bot);
  return (
    <section class="handicaps" aria-label="Handicaps">
      <h3>Handicaps</h3>
      <p class="faint">A handicap multiplies a hero's health and points. A match with one is not rated.</p>
      <ul class="rows">
        {players.map(({ id, name, handicap = NO_HANDICAP }) => (
          <li key={id}>
            <b class="grows">
              <Name name={name} />
            </b>
            <select
              aria-label={`Handicap of ${name}`}
              value={handicap}
              onChange={({ currentTarget: { value } }) =>
                connection.send({ type: "setHandicap", seat: id, handicap: Number(value) as Handicap })
              }
            >
              {HANDICAPS.map((percent) => (
                <option key={percent} value={percent}>
                  {percent === NO_HANDICAP
                    ? "None"
                    : `${handicapText(percent)}, ${percent < NO_HANDICAP ? "harder" : "easier"}`}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
    </section>
  );
}
