import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { getServerInfo } from "../../connection/api.ts";
import { takeFile } from "../lib/files.ts";
import { t } from "../lib/i18n.ts";
import { messageOf } from "../lib/words.ts";
import { SERVER } from "../state/site.ts";
import { Problem } from "./status.tsx";

interface Props {
  label: string;
  /** The name of a file that the form already holds. */
  first?: string;
  /** Throws what is wrong with a file. Without it, the server is the first to check. */
  check?(text: string): Promise<void>;
  /** Gets the file's text and name, or null and an empty name when there is none to use. */
  onChange(text: string | null, name: string): void;
  /** Gets whether the form must wait, because the file is being read or has a mistake. */
  onBlock(blocked: boolean): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A text file for a form. It is read when it is chosen, since a file that changes on disk can no longer be read. */
export function FileField({ label, first, check, onChange, onBlock, children }: Props): ComponentChildren {
  const [chosen, setChosen] = useState<{ name: string; problem: string | null } | null>(
    first ? { name: first, problem: null } : null,
  );

  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = takeFile(input);
    if (!file) return;
    onBlock(true);
    try {
      const text = await readUpload(file);
      await check?.(text);
      setChosen({ name: file.name, problem: null });
      onChange(text, file.name);
      onBlock(false);
    } catch (error) {
      setChosen({ name: file.name, problem: messageOf(error) });
      onChange(null, "");
    }
  };
  const remove = (): void => {
    setChosen(null);
    onChange(null, "");
    onBlock(false);
  };
  return (
    <div class="field file-field">
      <span aria-hidden="true">{label}</span>
      <div class="actions">
        <label class="button small">
          <span aria-hidden="true">{t("Choose a file")}</span>
          <input type="file" aria-label={label} onChange={(event) => choose(event.currentTarget)} />
        </label>
        {chosen ? (
          <>
            <b class="grows">{chosen.name}</b>
            <button type="button" class="link" aria-label={t("Remove {file}", { file: chosen.name })} onClick={remove}>
              {t("Remove")}
            </button>
          </>
        ) : (
          children
        )}
      </div>
      <Problem text={chosen?.problem ?? null} />
    </div>
  );
}

async function readUpload(file: File): Promise<string> {
  const { maxUploadBytes } = await getServerInfo(SERVER);
  if (file.size > maxUploadBytes) {
    throw new Error(
      t("{file} is larger than {size} KB, this server's limit.", {
        file: file.name,
        size: Math.round(maxUploadBytes / 1024),
      }),
    );
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
