import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ObjectiveName } from "../../../../shared/modes/arena/objectives/objective.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { FileField } from "../../components/file-field.tsx";
import { Problem } from "../../components/status.tsx";
import { download } from "../../lib/files.ts";
import { t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";

interface Props {
  mode: ModeName;
  objective?: ObjectiveName;
  onChange(text: string | null): void;
  onBlock(blocked: boolean): void;
}

/** The reader and writer of the file are larger than the whole game, so only those who use them fetch them. */
function loadFormat() {
  // Zod's own switch, read as it loads. Without it Zod tries `eval`, which the page's security policy reports.
  Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
  return import("../../../../shared/formats/ruleset.ts");
}

export function HouseRulesField({ mode, objective, onChange, onBlock }: Props): ComponentChildren {
  const [problem, setProblem] = useState<string | null>(null);
  const downloadStart = (): void => {
    Promise.all([loadFormat(), import("../../../../shared/modes/standard-rules.ts")]).then(
      ([{ formatRuleset }, { standardRules }]) =>
        download(`${mode}-rules.yaml`, formatRuleset({ ...standardRules(mode, objective), name: t("My rules") })),
      (error) => setProblem(messageOf(error)),
    );
  };
  return (
    <FileField label={t("House rules")} check={checkRules} onChange={onChange} onBlock={onBlock}>
      <button type="button" class="link" onClick={downloadStart}>
        {t("Download a file to start from")}
      </button>
      <Problem text={problem} />
    </FileField>
  );
}

async function checkRules(text: string): Promise<void> {
  const file = (await loadFormat()).parseRuleset(text);
  if (!file.ok)
    throw new Error(
      t("The house rules, line {line}: {problem}", { line: file.error.line, problem: file.error.message }),
    );
}
