import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Whom } from "../../../../shared/protocol/messages.ts";
import { REPORT_DAYS } from "../../../../shared/protocol/reports.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { read, update } from "../../state/storage.ts";
import { useSession } from "../../state/store.ts";

const MAX_MUTED = 200;
const ANSWER_WAIT_MS = 10_000;

/** What a player can do about somebody whose name they have pressed. */
export function PersonDialog(): ComponentChildren {
  const { pressed } = useSession();
  if (!pressed.value) return null;
  const { name, ...whom } = pressed.value;
  const close = (): void => {
    pressed.value = null;
  };
  return (
    <Dialog title={name} onClose={close}>
      {whom.person && <Mute person={whom.person} />}
      <Report whom={whom} />
    </Dialog>
  );
}

function Mute({ person }: { person: string }): ComponentChildren {
  const { chat } = useSession();
  const isMuted = chat.isMuted(person);
  const toggle = (): void => {
    // Read again, since another tab may have muted somebody too. Each is kept with its date, and the oldest give way.
    const others = Object.entries(read<Record<string, number>>("localStorage", "muted"))
      .filter(([other, date]) => date && other !== person)
      .sort(([, a = 0], [, b = 0]) => b - a);
    const dropped = Object.fromEntries(others.slice(MAX_MUTED - 1).map(([other]) => [other, undefined]));
    update("localStorage", "muted", { ...dropped, [person]: isMuted ? undefined : Date.now() });
    chat.muted.value = read("localStorage", "muted");
  };
  return (
    <>
      <p role="status">
        {isMuted
          ? t("You have muted this player.")
          : t("Muting hides their chat, signals and emotes from you alone, in this session. They are not told.")}
      </p>
      <button type="button" class="button" onClick={toggle}>
        {isMuted ? t("Unmute for me") : t("Mute for me")}
      </button>
    </>
  );
}

type Progress = { at: "unsent"; problem?: string } | { at: "sending"; id: string } | { at: "sent" };

function Report({ whom }: { whom: Whom }): ComponentChildren {
  const { connection, status } = useSession();
  const [progress, setProgress] = useState<Progress>({ at: "unsent" });
  useLayoutEffect(() => {
    if (progress.at !== "sending") return;
    const fail = (problem: string): void => setProgress({ at: "unsent", problem });
    const timer = setTimeout(() => fail(t("The server did not answer. Try again.")), ANSWER_WAIT_MS);
    const stops = [
      connection.on("receipt", (id) => id === progress.id && setProgress({ at: "sent" })),
      connection.on("error", (error, id) => id === progress.id && fail(messageOf(error))),
    ];
    connection.send({ type: "report", ...whom, id: progress.id });
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [progress]);
  const send = (): void => {
    if (progress.at === "unsent") setProgress({ at: "sending", id: `report ${Date.now()}` });
  };
  return (
    <>
      <p>
        {t(
          "A report goes to the server's operator, with your name, the recent chat that you can read and a link to this moment, even in a private match. It is kept for {days, plural, one {# day} other {# days}}. The player is not told.",
          { days: REPORT_DAYS },
        )}
      </p>
      <button
        type="button"
        class="button"
        disabled={status !== "open"}
        aria-disabled={progress.at !== "unsent"}
        onClick={send}
      >
        {t({ message: "Report", context: "player", comment: "A button: tell the operator about this player" })}
      </button>
      <p role="status">{progress.at === "sent" && <b>{t("Your report was sent to the operator.")}</b>}</p>
      <Problem text={(progress.at === "unsent" && progress.problem) || null} />
    </>
  );
}
