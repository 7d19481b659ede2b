import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  MAX_TITLE_LENGTH,
  type SubmissionRequest,
  type SubmissionsInfo,
} from "../../../../shared/protocol/submissions.ts";
import type { Tiles } from "../../../../shared/rules/grid.ts";
import { headersOf, requestJson } from "../../../connection/api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { loadKey } from "../../state/identity.ts";
import { useAnswer } from "../../state/query.ts";
import { SERVER } from "../../state/site.ts";
import { textOf } from "./starts.ts";

const PATH = "api/submissions";

/** Sends the drawing to the server's operator. A server that takes no maps has no such button. */
export function SubmitMap({ tiles, isPlayable }: { tiles: Tiles; isPlayable: boolean }): ComponentChildren {
  const { answer } = useAnswer(() => requestJson<SubmissionsInfo>(SERVER, PATH));
  const [isOpen, setOpen] = useState(false);
  if (!answer?.open) return null;
  return (
    <>
      <button type="button" class="button small" disabled={!isPlayable} onClick={() => setOpen(true)}>
        {t("Submit a map")}
      </button>
      {isOpen && (
        <Dialog title={t("Submit a map")} onClose={() => setOpen(false)}>
          <SubmitForm tiles={tiles} />
        </Dialog>
      )}
    </>
  );
}

function SubmitForm({ tiles }: { tiles: Tiles }): ComponentChildren {
  const [title, setTitle] = useState("");
  const [stage, setStage] = useState<"typing" | "sending" | "sent">("typing");
  const [problem, setProblem] = useState<string | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    setStage("sending");
    const body = JSON.stringify({ title, map: textOf(tiles) } satisfies SubmissionRequest);
    requestJson(SERVER, PATH, { method: "POST", headers: headersOf({ key: loadKey() }), body }).then(
      () => setStage("sent"),
      (error) => {
        setStage("typing");
        setProblem(messageOf(error));
      },
    );
  };
  const outlook = t("If the server's operator accepts your map, every host can choose it.");
  if (stage === "sent") {
    return (
      <p role="status">
        {t("Your map is submitted.")} {outlook}
      </p>
    );
  }
  return (
    <form class="stack" onSubmit={submit}>
      <p>{outlook}</p>
      <label class="field">
        <span>{t({ message: "Title", comment: "Of a map" })}</span>
        <input
          type="text"
          required
          autofocus
          dir="auto"
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <button type="submit" class="button primary" disabled={stage === "sending"}>
        {t({ message: "Submit", comment: "A button: send a map to the operator" })}
      </button>
    </form>
  );
}
