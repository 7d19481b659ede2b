import type { ComponentChildren } from "preact";
import { BOT_LEVELS } from "../../../../shared/content/bot-levels.ts";
import { Choice } from "../../components/choice.tsx";
import { titled } from "../../lib/built-in.ts";
import { t } from "../../lib/i18n.ts";
import { presentationOf } from "../../modes/presentation.ts";
import { useSession } from "../../state/store.ts";
import { aboutTry, NextHero } from "../join/hero-picker.tsx";

/** What can be chosen before a try: your hero, and for the host how well the bots play. */
export function TrySetup(): ComponentChildren {
  const { connection, session, isHost } = useSession();
  return (
    <>
      <p class="about-try">{aboutTry(session.from?.tick ?? 0, session.tickRate)}</p>
      <NextHero />
      {isHost && presentationOf(session).botLevels && (
        <Choice
          legend={t("Bots")}
          options={BOT_LEVELS}
          chosen={session.botLevel}
          labelOf={(name) => titled(name)}
          onChoose={(botLevel) => connection.send({ type: "configure", botLevel })}
        />
      )}
    </>
  );
}
