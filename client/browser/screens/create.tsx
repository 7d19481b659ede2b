import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MODES } from "../../../shared/modes/index.ts";
import { MODE_NAMES, type ModeName } from "../../../shared/rules/world.ts";
import { createSession } from "../../connection/api.ts";
import { saveTicket } from "../memory.ts";
import { Figure } from "../parts/figure.tsx";
import { FileField } from "../parts/file-field.tsx";
import { HouseRulesField } from "../parts/house-rules-field.tsx";
import { Page } from "../parts/page.tsx";
import { Problem } from "../parts/trouble.tsx";
import { defaultChoices, type MatchChoices, requestOf } from "../play/match-request.ts";
import { MAIN_MODE, PRESENTATIONS } from "../presentation.ts";
import { go, SERVER } from "../site.ts";
import { messageOf } from "../words.ts";

const GENERATED_SIZES = [5, 12, 25, 60, 150, 400];

export function Create(): ComponentChildren {
  const [choices, setChoices] = useState(() => defaultChoices(MAIN_MODE));
  const [blocked, setBlocked] = useState({ file: false, ruleset: false });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { mode, file } = choices;
  const { maxSeats, takes, defaults } = MODES[mode];
  const fileKind = PRESENTATIONS[mode].file;
  const change = (changes: Partial<MatchChoices>): void => {
    setChoices((old) => ({ ...old, ...changes }));
    setProblem(null);
  };
  const fileProps = (field: keyof typeof blocked) => ({
    onChange: (text: string | null) => change({ [field]: text }),
    onBlock: (waits: boolean) => setBlocked((old) => ({ ...old, [field]: waits })),
  });

  const chooseMode = (chosen: ModeName): void => {
    change(defaultChoices(chosen, choices.public));
    setBlocked({ file: false, ruleset: false });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    setBusy(true);
    create(choices).catch((error) => {
      setBusy(false);
      setProblem(messageOf(error));
    });
  };
  return (
    <Page title="Create a match" narrow>
      <form class="stack" onSubmit={submit}>
        <ModePicker chosen={mode} onChoose={chooseMode} />
        <div key={mode} class="card">
          <fieldset class="numbers" disabled={fileKind?.scripted && file !== null}>
            <legend class="unseen">Size and length</legend>
            <NumberField
              label="Seats"
              min={1}
              max={maxSeats}
              value={choices.seats}
              onChange={(seats) => change({ seats })}
            />
            <NumberField
              label="Bots fill up to"
              min={0}
              max={maxSeats}
              value={choices.bots}
              onChange={(bots) => change({ bots })}
            />
            {takes.includes("rooms") && (
              <label class="field">
                <span>Dungeon</span>
                <select
                  disabled={file !== null}
                  onChange={(event) => change({ rooms: Number(event.currentTarget.value) || null })}
                >
                  <option value="">Built-in</option>
                  {GENERATED_SIZES.map((rooms) => (
                    <option key={rooms} value={rooms}>
                      {rooms} random rooms
                    </option>
                  ))}
                </select>
              </label>
            )}
            {defaults.durationTicks !== null && (
              <NumberField
                label="Minutes"
                min={1}
                max={60}
                value={choices.minutes}
                onChange={(minutes) => change({ minutes })}
              />
            )}
          </fieldset>
          {fileKind && <FileField label={fileKind.label} {...fileProps("file")} />}
          <HouseRulesField mode={mode} {...fileProps("ruleset")} />
          <label class="check">
            <input
              type="checkbox"
              checked={!choices.public}
              onChange={(event) => change({ public: !event.currentTarget.checked })}
            />
            Private: only those with the link or the code can find it
          </label>
          <Problem text={problem} />
          <button type="submit" class="button primary large" disabled={busy || blocked.file || blocked.ruleset}>
            Create
          </button>
        </div>
      </form>
    </Page>
  );
}

async function create(choices: MatchChoices): Promise<void> {
  const request = requestOf(choices);
  const { id, hostToken } = await createSession(SERVER, request);
  saveTicket(id, { hostToken, ready: true });
  go({ page: request.scenario === undefined ? "play" : "watch", code: id });
}

function ModePicker({ chosen, onChoose }: { chosen: ModeName; onChoose(mode: ModeName): void }): ComponentChildren {
  return (
    <fieldset class="classes modes">
      <legend class="unseen">Mode</legend>
      {MODE_NAMES.map((mode) => {
        const { ground, figures } = PRESENTATIONS[mode].picture;
        return (
          <label key={mode} class="class-card">
            <input type="radio" name="mode" checked={mode === chosen} onChange={() => onChoose(mode)} />
            <span class={`portrait ground-${ground}`}>
              {figures.map((name) => (
                <Figure key={name} name={name} />
              ))}
            </span>
            <span class="class-name">{PRESENTATIONS[mode].title}</span>
            <span class="class-facts">{PRESENTATIONS[mode].blurb}</span>
          </label>
        );
      })}
      <p class="chosen-facts">{PRESENTATIONS[chosen].blurb}</p>
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** The field keeps its own text, so that nothing rewrites a number while it is half typed. */
function NumberField({ label, min, max, value, onChange }: NumberProps): ComponentChildren {
  const [text, setText] = useState(String(value));
  const edit = (typed: string): void => {
    setText(typed);
    onChange(Number(typed));
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        value={text}
        onInput={(event) => edit(event.currentTarget.value)}
      />
    </label>
  );
}
