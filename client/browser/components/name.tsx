import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Whom } from "../../../shared/protocol/messages.ts";
import { handicapText, stemAndNumber } from "../lib/words.ts";
import type { LiveSession } from "../state/session.ts";

/** The session in which names can be pressed. A TV and a replay have none. */
export const PressableNames = createContext<LiveSession | null>(null);

interface Props {
  name: string;
  handicap?: number;
  /** With this, another player's name is a button that offers to report or mute them. */
  whom?: Whom;
}

/** Somebody's name, in its own direction of writing. With too little room it is cut at its end, but keeps its number and its handicap. */
export function Name({ name, handicap, whom }: Props): ComponentChildren {
  const live = useContext(PressableNames);
  const mark = handicapText(handicap);
  const [stem, number] = stemAndNumber(name);
  const shown = (
    <bdi class="name">
      <span>{stem}</span>
      {number}
      {mark && <bdi class="handicap">{mark}</bdi>}
    </bdi>
  );
  if (!live || !whom) return shown;
  const seat = live.session.seats.find(({ id }) => id === whom.seat);
  const person = whom.person ?? seat?.person;
  if (seat?.bot || person === (live.seat?.person ?? live.person)) return shown;
  const press = (): void => {
    live.pressed.value = person ? { name, person } : { name, ...whom };
  };
  return (
    <button type="button" class="name-button" data-muted={live.chat.isMuted(person)} onClick={press}>
      {shown}
    </button>
  );
}
