import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BOT_LEVELS } from "../../../shared/content/bot-levels.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { TEAM_COUNTS } from "../../../shared/rules/teams.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import { createSession } from "../../connection/api.ts";
import { loadProfile, saveTicket } from "../memory.ts";
import { Choice } from "../parts/choice.tsx";
import { FileField } from "../parts/file-field.tsx";
import { HouseRulesField } from "../parts/house-rules-field.tsx";
import { Page } from "../parts/page.tsx";
import { Problem } from "../parts/trouble.tsx";
import { defaultChoices, type MatchChoices, requestOf } from "../play/match-request.ts";
import { botLevelFor } from "../play/matchmaking.ts";
import { MAIN_MODE, PRESENTATIONS } from "../presentation.ts";
import { go, SERVER } from "../site.ts";
import { capitalised, messageOf } from "../words.ts";
import { MapPicker } from "./map-picker.tsx";
import { ModePicker } from "./mode-picker.tsx";
import { MoreOptions } from "./more-options.tsx";

const GENERATED_SIZES = [5, 12, 25, 60, 150, 400];

export function Create({ drawn }: { drawn?: boolean }): ComponentChildren {
  const [choices, setChoices] = useState(() => ({
    ...defaultChoices(MAIN_MODE),
    botLevel: botLevelFor(loadProfile()),
  }));
  const [blocked, setBlocked] = useState({ file: false, ruleset: false });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { mode, file, map, teams, botLevel } = choices;
  const { takes } = MODES[mode];
  const { file: fileKind, botLevels } = PRESENTATIONS[mode];
  const change = (changes: Partial<MatchChoices>): void => {
    setChoices((old) => ({ ...old, ...changes }));
    setProblem(null);
  };
  const fileProps = (field: keyof typeof blocked) => ({
    onChange: (text: string | null) => change({ [field]: text }),
    onBlock: (waits: boolean) => setBlocked((old) => ({ ...old, [field]: waits })),
  });

  const chooseMode = (chosen: ModeName): void => {
    change({ ...defaultChoices(chosen, choices.public), botLevel });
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
  const waits = busy || blocked.file || blocked.ruleset || map === null;
  return (
    <Page title="Create a match" narrow>
      <form class="stack" onSubmit={submit}>
        <ModePicker chosen={mode} onChoose={chooseMode} />
        <div key={mode} class="card">
          {takes.includes("map") && <MapPicker first={drawn ? null : map} onChange={(map) => change({ map })} />}
          <div class="choices">
            {takes.includes("teams") && (
              <Choice
                legend="Teams"
                options={TEAM_COUNTS}
                chosen={teams}
                labelOf={(count) => count || "None"}
                onChoose={(teams) => change({ teams })}
              />
            )}
            {botLevels && (
              <Choice
                legend="Bots"
                options={BOT_LEVELS}
                chosen={botLevel}
                labelOf={capitalised}
                onChoose={(botLevel) => change({ botLevel })}
              />
            )}
            {takes.includes("rooms") && (
              <DungeonSize disabled={file !== null} onChange={(rooms) => change({ rooms })} />
            )}
          </div>
          {fileKind && <FileField label={fileKind.label} {...fileProps("file")} />}
          <MoreOptions choices={choices} blocked={blocked.ruleset} onChange={change}>
            <HouseRulesField mode={mode} {...fileProps("ruleset")} />
          </MoreOptions>
          <label class="check">
            <input
              type="checkbox"
              checked={!choices.public}
              onChange={(event) => change({ public: !event.currentTarget.checked })}
            />
            Private: only those with the link or the code can find it
          </label>
          <Problem text={problem} />
          <button type="submit" class="button primary large" disabled={waits}>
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

function DungeonSize({
  disabled,
  onChange,
}: {
  disabled: boolean;
  onChange(rooms: number | null): void;
}): ComponentChildren {
  return (
    <label class="field">
      <span>Dungeon</span>
      <select disabled={disabled} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
        <option value="">Built-in</option>
        {GENERATED_SIZES.map((rooms) => (
          <option key={rooms} value={rooms}>
            {rooms} random rooms
          </option>
        ))}
      </select>
    </label>
  );
}
