import type { ComponentChildren } from "preact";
import { EMOTE_NAMES, type EmoteName, SIGNAL_NAMES, type SignalName } from "../../../../shared/content/signals.ts";
import { SIGNAL_LOOKS } from "../../art/signal-looks.ts";
import { Icon } from "../../components/icon.tsx";
import { LessonRow } from "../../components/lesson-row.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import { t } from "../../lib/i18n.ts";

/** The help's row on signals and emotes, with the key of each. */
export function SignalLesson(): ComponentChildren {
  const keys = useKeyNames();
  const { pad } = keys;
  const listed = (name: SignalName | EmoteName, index: number): ComponentChildren => (
    <span key={name}>
      <kbd class="for-keyboard">{pad ? pad.signals[index] : keys.of(name)}</kbd> <Icon name={SIGNAL_LOOKS[name].icon} />{" "}
      {SIGNAL_LOOKS[name].title()}
    </span>
  );
  return (
    <LessonRow icon={<Icon name="signal" />} title={t("Signals and emotes")}>
      {t(
        "Press the round button at the map's corner, and slide to a choice. Drag a signal on to any tile. Only your team sees it, and its bots heed it. Everybody sees an emote.",
      )}
      <span class="signal-keys">{[...SIGNAL_NAMES, ...EMOTE_NAMES].map(listed)}</span>
    </LessonRow>
  );
}
