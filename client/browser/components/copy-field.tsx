import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n.ts";

/** A link, and a button that copies it. */
export function CopyField({ label, link }: { label: string; link: string }): ComponentChildren {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  const copy = (): void => {
    field.current?.select();
    // The clipboard API is missing on plain HTTP, and this works everywhere.
    if (document.execCommand("copy")) setCopied(link);
  };
  return (
    <div class="inline-form">
      <label class="field">
        <span>{label}</span>
        <input ref={field} readOnly dir="ltr" value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" class="button small" onClick={copy}>
        {copied === link ? t("Copied") : t({ message: "Copy", comment: "A button" })}
        <span class="unseen"> {label}</span>
      </button>
    </div>
  );
}
