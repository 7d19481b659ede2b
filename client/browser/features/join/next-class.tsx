import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HeroClass } from "../../../../shared/content/heroes.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { hasClass, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { Connection } from "../../../connection/connection.ts";
import { saveClass } from "../../state/profile.ts";
import { ClassPicker } from "./class-picker.tsx";

interface Props {
  connection: Connection;
  session: SessionInfo;
  rules: Ruleset;
  /** With a legend of its own, the picker is the compact one. */
  legend?: string;
}

/** Chooses the class that you next take the field with. A spectator sees nothing. */
export function NextClass({ connection, session, rules, legend }: Props): ComponentChildren {
  const [picked, setPicked] = useState<HeroClass | null>(null);
  const seat = session.seats.find(({ id }) => id === connection.you);
  // A pick is shown only until the server has answered, or can no longer answer.
  useLayoutEffect(() => setPicked(null), [seat?.class, connection.status]);
  if (!seat) return null;
  const chosen = picked && hasClass(rules, picked) ? picked : seat.class;
  const choose = (heroClass: HeroClass): void => {
    setPicked(heroClass);
    saveClass(session.id, heroClass);
    connection.send({ type: "setClass", class: heroClass });
  };
  return <ClassPicker rules={rules} chosen={chosen} compact={!!legend} legend={legend} onChoose={choose} />;
}
