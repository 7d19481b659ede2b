import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { NameField } from "../../components/name-field.tsx";
import { Problem } from "../../components/status.tsx";
import { rich, t } from "../../lib/i18n.ts";
import { messageOf, nameProblem } from "../../lib/words.ts";
import { loadProfile, saveProfile } from "../../state/profile.ts";
import { useSession } from "../../state/store.ts";

/** The name under which a spectator chats, and the way to change it. */
export function ChatName(): ComponentChildren {
  const live = useSession();
  const [asking, setAsking] = useState(false);
  const name = live.session.audience.find(({ person }) => person === live.person)?.name;
  return (
    <div class="chat-name">
      {name && <span>{rich("You are {name}.", { name: <bdi>{name}</bdi> })} </span>}
      <button type="button" class="link" onClick={() => setAsking(true)}>
        {name ? t("Change name") : t("Choose a name")}
      </button>
      {asking && <NameForm onClose={() => setAsking(false)} />}
    </div>
  );
}

function NameForm({ onClose }: { onClose(): void }): ComponentChildren {
  const { connection } = useSession();
  const [name, setName] = useState(() => loadProfile().name);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => connection.on("error", (error) => setProblem(messageOf(error))), [connection]);
  useEffect(() => connection.on("welcome", onClose), [connection, onClose]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const mistake = nameProblem(name);
    setProblem(mistake);
    if (mistake) return;
    saveProfile({ name: name.trim() });
    connection.setName(name.trim());
  };
  return (
    <Dialog title={t("Who is watching?")} onClose={onClose}>
      <form class="inline-form" onSubmit={submit}>
        <NameField name={name} onChange={setName} />
        <button type="submit" class="button primary">
          {t("Save")}
        </button>
      </form>
      <Problem text={problem} />
    </Dialog>
  );
}
