import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CUP_LENGTHS, type CupInfo } from "../../../../shared/protocol/cup.ts";
import { HANDICAPS, type Handicap, NO_HANDICAP } from "../../../../shared/rules/handicaps.ts";
import { Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Name } from "../../components/name.tsx";
import { HostButton } from "../../components/send-button.tsx";
import { t } from "../../lib/i18n.ts";
import { handicapText } from "../../lib/words.ts";
import { useSession } from "../../state/store.ts";

/** Where the host starts, changes or ends a cup, and sets handicaps. */
export function CupDialog({ onClose }: { onClose(): void }): ComponentChildren {
  const { cup, matchmade } = useSession().session;
  return (
    <Dialog title={t("Cup and handicaps")} onClose={onClose}>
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
      <p>
        {t("A cup is a run of short matches. The players vote on each next game, and the last match counts double.")}
      </p>
      <ByTable isOn={handicaps} onChange={setHandicaps} />
      <div class="actions">
        {CUP_LENGTHS.map((matches) => (
          <button
            key={matches}
            type="button"
            class="button primary"
            onClick={() => connection.send({ type: "startCup", matches, handicaps, countdown: true })}
          >
            {t({ message: "Cup of {matches}", comment: "A button: start a cup of so many matches" }, { matches })}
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
        legend={t("Matches")}
        options={CUP_LENGTHS.filter((matches) => matches >= next)}
        chosen={cup.matches}
        labelOf={String}
        onChoose={(matches) => connection.send({ type: "changeCup", matches })}
      />
      <ByTable isOn={cup.handicaps} onChange={(handicaps) => connection.send({ type: "changeCup", handicaps })} />
      <div class="actions">
        <button type="button" class="button small" onClick={() => setEnding(!isEnding)}>
          {isEnding ? t("Play on") : t("End the cup")}
        </button>
        {isEnding && <HostButton message={{ type: "endCup" }}>{t("End it with no champion")}</HostButton>}
      </div>
    </>
  );
}

function ByTable({ isOn, onChange }: { isOn: boolean; onChange(isOn: boolean): void }): ComponentChildren {
  if (useSession().session.matchmade) return null;
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      {t("Hold the cup's leader back, and help those far behind")}
    </label>
  );
}

function handicapLabel(percent: Handicap): string {
  if (percent === NO_HANDICAP) return t({ message: "None", context: "handicap" });
  const factor = handicapText(percent);
  return percent < NO_HANDICAP ? t("{factor}, harder", { factor }) : t("{factor}, easier", { factor });
}

function HandicapList(): ComponentChildren {
  const { connection, session } = useSession();
  const players = session.seats.filter(({ bot }) => !bot);
  return (
    <section class="handicaps" aria-label={t("Handicaps")}>
      <h3>{t("Handicaps")}</h3>
      <p class="faint">{t("A handicap multiplies a hero's health and points. A match with one is not rated.")}</p>
      <ul class="rows">
        {players.map(({ id, name, handicap = NO_HANDICAP }) => (
          <li key={id}>
            <b class="grows">
              <Name name={name} />
            </b>
            <select
              aria-label={t("Handicap of {name}", { name })}
              value={handicap}
              onChange={({ currentTarget: { value } }) =>
                connection.send({ type: "setHandicap", seat: id, handicap: Number(value) as Handicap })
              }
            >
              {HANDICAPS.map((percent) => (
                <option key={percent} value={percent}>
                  {handicapLabel(percent)}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
    </section>
  );
}
