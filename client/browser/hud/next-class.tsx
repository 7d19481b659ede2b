import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HeroClass } from "../../../shared/content/heroes.ts";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { Connection } from "../../connection/connection.ts";
import { saveClass } from "../memory.ts";
import { ClassPicker } from "../parts/class-picker.tsx";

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
  if (!seat) return null;
  const choose = (heroClass: HeroClass): void => {
    setPicked(heroClass);
    saveClass(session.id, heroClass);
    connection.send({ type: "setClass", class: heroClass });
  };
  return (
    <ClassPicker rules={rules} chosen={picked ?? seat.class} compact={!!legend} legend={legend} onChoose={choose} />
  );
}
