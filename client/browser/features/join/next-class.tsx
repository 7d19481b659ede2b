import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HeroClass } from "../../../../shared/content/heroes.ts";
import { hasClass } from "../../../../shared/rules/ruleset.ts";
import { saveClass } from "../../state/profile.ts";
import { useSession } from "../../state/store.ts";
import { ClassPicker } from "./class-picker.tsx";

interface Props {
  /** With a legend of its own, the picker is the compact one. */
  legend?: string;
}

/** Chooses the class that you next take the field with. A spectator sees nothing. */
export function NextClass({ legend }: Props): ComponentChildren {
  const { connection, session, status, seat, rules } = useSession();
  const [picked, setPicked] = useState<HeroClass | null>(null);
  // A pick is shown only until the server has answered, or can no longer answer.
  useLayoutEffect(() => setPicked(null), [seat?.class, status]);
  if (!seat) return null;
  const chosen = picked && hasClass(rules, picked) ? picked : seat.class;
  const choose = (heroClass: HeroClass): void => {
    setPicked(heroClass);
    saveClass(session.id, heroClass);
    connection.send({ type: "setClass", class: heroClass });
  };
  return <ClassPicker rules={rules} chosen={chosen} compact={!!legend} legend={legend} onChoose={choose} />;
}
