import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BOT_LEVELS } from "../../../../shared/content/bot-levels.ts";
import { DIFFICULTIES } from "../../../../shared/content/difficulties.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import type { Content, ObjectiveEntry } from "../../../../shared/protocol/api.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { TEAM_COUNTS } from "../../../../shared/rules/teams.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { MODE_NAMES } from "../../../../shared/rules/world.ts";
import { Choice } from "../../components/choice.tsx";
import { Figure } from "../../components/figure.tsx";
import { FileField } from "../../components/file-field.tsx";
import { PasswordField } from "../../components/password-field.tsx";
import { Problem } from "../../components/status.tsx";
import { dungeonTitle, titled } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import { getPicturedContent } from "../../state/content.ts";
import { useAnswer } from "../../state/query.ts";
import { ModifierPicker, ObjectivePicker } from "./game-pickers.tsx";
import { HouseRulesField } from "./house-rules-field.tsx";
import { MapPicker } from "./map-picker.tsx";
import { inMode, type Keepable, type MatchChoices, mapFor } from "./match-request.ts";
import { MoreOptions } from "./more-options.tsx";
import { OfferedPicker } from "./offered-picker.tsx";
import "../../modes/dungeon/figures.ts";

const GENERATED_SIZES = [5, 12, 25, 60, 150, 400];
interface Props {
  first: MatchChoices;
  /** How the session played its other modes. */
  earlier?: readonly MatchChoices[];
  /** The session whose game is being changed. Without one, the form makes a new session. */
  session?: SessionInfo;
  /** The words on the button. */
  action: string;
  /** Shown above the button. */
  progress?: ComponentChildren;
  /** If it rejects, the form shows why. */
  onSubmit(choices: MatchChoices): Promise<void>;
}

/** All that a host chooses about a game. It waits for the server's lists, so that no field moves once it is shown. */
export function MatchForm(props: Props): ComponentChildren {
  const { answer: content, problem, askAgain } = useAnswer(getPicturedContent);
  if (content) return <Fields {...props} content={content} />;
  return (
    problem && (
      <div class="card">
        <Problem text={problem} />
        <button type="button" class="button" onClick={askAgain}>
          {t("Try again")}
        </button>
      </div>
    )
  );
}

function Fields({
  first,
  earlier = [],
  session,
  action,
  progress,
  onSubmit,
  content,
}: Props & { content: Content }): ComponentChildren {
  // The server's own map is shown among the others, unless it has gone. The session can then still keep its copy.
  const isOnOffer = content.maps.some(({ name }) => name === first.map);
  const [choices, setChoices] = useState<MatchChoices>(
    session?.mapTitle && !isOnOffer ? { ...first, kept: [...first.kept, "map"] } : first,
  );
  /** The map picker starts afresh from each map that an objective brings. */
  const [mapsBrought, setMapsBrought] = useState(0);
  const [setAside, putAside] = useState(earlier);
  const [blocked, setBlocked] = useState({ file: false, ruleset: false });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { mode, file, fileName, map, teams, botLevel, password, kept } = choices;
  const { takes } = MODES[mode];
  const { file: fileKind, botLevels } = PRESENTATIONS[mode];
  const objective = takes.includes("objective")
    ? (content.objectives.find(({ name }) => name === choices.objective) ?? content.objectives[0])
    : undefined;
  const teamCounts = TEAM_COUNTS.filter((count) => count > 0 || !objective?.needsTeams);
  const shownTeams = teams || (teamCounts[0] ?? 0);
  const change = (changes: Partial<MatchChoices>): void => {
    setChoices((old) => ({ ...old, ...changes }));
    setProblem(null);
  };
  const block = (field: keyof typeof blocked) => (waits: boolean) => setBlocked((old) => ({ ...old, [field]: waits }));
  const asKept = (part: Keepable, label: string, value: string, removable = false) =>
    kept.includes(part) && (
      <KeptField {...{ label, value, removable }} onDrop={() => change({ kept: kept.filter((one) => one !== part) })} />
    );

  const chooseMode = (chosen: ModeName): void => {
    const players = session?.seats.filter(({ bot }) => !bot).length ?? 0;
    const before = setAside.find((one) => one.mode === chosen);
    putAside([...setAside.filter((one) => one !== before), choices]);
    change(inMode(chosen, choices, before, players));
    block("file")(false);
  };
  const chooseObjective = (chosen: ObjectiveEntry): void => {
    const brought = mapFor(chosen, choices, content);
    change({ objective: chosen.name, map: brought });
    if (brought !== map) setMapsBrought(mapsBrought + 1);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    setBusy(true);
    onSubmit(choices).catch((error) => {
      setBusy(false);
      setProblem(messageOf(error));
    });
  };
  const waits = busy || blocked.file || blocked.ruleset || map === null;
  return (
    <form class="stack match-form" onSubmit={submit}>
      <ModePicker chosen={mode} onChoose={chooseMode} />
      <div class="card">
        {objective && <ObjectivePicker objectives={content.objectives} chosen={objective} onChoose={chooseObjective} />}
        <div class="choices">
          {takes.includes("teams") && (
            <Choice
              legend={t("Teams")}
              options={teamCounts}
              chosen={shownTeams}
              labelOf={(count) => count || t({ message: "None", context: "teams" })}
              onChoose={(teams) => change({ teams })}
            />
          )}
          {botLevels && (
            <Choice
              legend={t("Bots")}
              options={BOT_LEVELS}
              chosen={botLevel}
              labelOf={(name) => titled(name)}
              onChoose={(botLevel) => change({ botLevel })}
            />
          )}
          {takes.includes("difficulty") && (
            <Choice
              legend={t("Difficulty")}
              options={DIFFICULTIES}
              chosen={choices.difficulty}
              labelOf={(name) => titled(name)}
              onChoose={(difficulty) => change({ difficulty })}
            />
          )}
          {takes.includes("rooms") && !kept.includes("file") && (
            <DungeonSize rooms={choices.rooms} disabled={file !== null} onChange={(rooms) => change({ rooms })} />
          )}
        </div>
        {takes.includes("map") &&
          (asKept("map", t("Map"), session?.mapTitle ?? t("Your own")) || (
            <MapPicker
              maps={content.maps}
              key={mapsBrought}
              first={map}
              firstName={fileName}
              inSession={!!session}
              onChange={(map, fileName) => change({ map, fileName })}
            />
          ))}
        {fileKind &&
          (asKept(
            "file",
            fileKind.field === "dungeon" ? t("Dungeon") : t("Scenario"),
            session?.dungeonName
              ? dungeonTitle(session.dungeonName)
              : t({ message: "The same again", comment: "The file that the session already has" }),
          ) || (
            <OfferedPicker
              legend={t("This server's dungeons")}
              entries={fileKind.field === "dungeon" ? content.dungeons : []}
              value={file}
              onChoose={(name) => {
                change({ file: name, fileName: "" });
                block("file")(false);
              }}
            >
              <FileField
                key={mode}
                label={fileKind.label}
                first={fileName}
                onChange={(file, fileName) => change({ file, fileName })}
                onBlock={block("file")}
              />
            </OfferedPicker>
          ))}
        {takes.includes("modifiers") && (
          <ModifierPicker
            modifiers={content.modifiers}
            chosen={choices.modifiers}
            onChange={(modifiers) => change({ modifiers })}
          />
        )}
        <MoreOptions
          choices={{ ...choices, teams: shownTeams }}
          blocked={blocked.ruleset}
          startsOpen={content.rulesets.length > 0}
          onChange={change}
        >
          {asKept("ruleset", t("House rules"), known(session?.rulesName ?? ""), true) || (
            <OfferedPicker
              legend={t("This server's house rules")}
              entries={content.rulesets}
              value={choices.ruleset}
              onChoose={(ruleset) => {
                change({ ruleset });
                block("ruleset")(false);
              }}
            >
              <HouseRulesField
                mode={mode}
                objective={objective?.name}
                onChange={(ruleset) => change({ ruleset })}
                onBlock={block("ruleset")}
              />
            </OfferedPicker>
          )}
          {asKept("password", t("Password"), t({ message: "As it was set", comment: "The password" }), true) || (
            <PasswordField choosing password={password} onChange={(password) => change({ password })} />
          )}
        </MoreOptions>
        <label class="check">
          <input
            type="checkbox"
            checked={!choices.public}
            onChange={(event) => change({ public: !event.currentTarget.checked })}
          />
          {t("Private: only those with the link or the code can find it")}
        </label>
        <div class="form-end">
          <Problem text={problem} />
          {progress}
          <button type="submit" class="button primary large" disabled={waits}>
            {action}
          </button>
        </div>
      </div>
    </form>
  );
}

/** A mode's own sentence is that of its default objective, and here the objective is still to be chosen. */
function aboutMode(mode: ModeName): string {
  return MODES[mode].takes.includes("objective")
    ? t("Fight for an objective, alone or in teams.")
    : PRESENTATIONS[mode].blurb;
}

function ModePicker({ chosen, onChoose }: { chosen: ModeName; onChoose(mode: ModeName): void }): ComponentChildren {
  return (
    <fieldset class="classes modes">
      <legend class="unseen">{t("Mode")}</legend>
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
            <span class="class-facts">{aboutMode(mode)}</span>
          </label>
        );
      })}
      <p class="chosen-facts">{aboutMode(chosen)}</p>
    </fieldset>
  );
}

function DungeonSize({
  rooms,
  disabled,
  onChange,
}: {
  rooms: number | null;
  disabled: boolean;
  onChange(rooms: number | null): void;
}): ComponentChildren {
  return (
    <label class="field">
      <span>{t("Dungeon")}</span>
      <select
        value={rooms ?? ""}
        disabled={disabled}
        onChange={(event) => onChange(Number(event.currentTarget.value) || null)}
      >
        <option value="">{t({ message: "Built-in", comment: "A dungeon" })}</option>
        {GENERATED_SIZES.map((size) => (
          <option key={size} value={size}>
            {t("{count, plural, one {# random room} other {# random rooms}}", { count: size })}
          </option>
        ))}
      </select>
    </label>
  );
}

interface KeptFieldProps {
  label: string;
  value: string;
  /** Whether the game can do without it. */
  removable: boolean;
  /** Asks for the empty field in its place. */
  onDrop(): void;
}

/** Stands in for a field whose value the session has and the page does not, such as a file. */
function KeptField({ label, value, removable, onDrop }: KeptFieldProps): ComponentChildren {
  return (
    <div class="field">
      <span>{label}</span>
      <div class="actions">
        <b class="grows">{value}</b>
        <button type="button" class="button small" onClick={onDrop}>
          {removable ? t("Replace or remove") : t("Choose another")}
          <span class="unseen"> {label}</span>
        </button>
      </div>
    </div>
  );
}
