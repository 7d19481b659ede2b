import { HERO_CLASSES, type HeroClass } from "../../../shared/content/heroes.ts";
import { loadProfile, saveProfile } from "./profile.ts";
import { read, update } from "./storage.ts";

/** A place on a shared screen, from 0, and the `index` and `id` of its gamepad. */
export interface SofaPlace {
  place: number;
  index: number;
  id: string;
  /** Whether it is played by the person in this tab, and not by a guest. */
  isOwn: boolean;
}

/** What a tab remembers about one session, under its code. It outlasts a reload. */
export interface SessionNotes {
  token?: string;
  /** The creator's. Whoever has the role after that is known by their key or their seat, so no other is kept. */
  hostToken?: string;
  /** The player has chosen a name and a class, and need not be asked again. */
  ready?: boolean;
  /** The class chosen for this session, which may be one that only its house rules have. */
  class?: HeroClass;
  /** The hero chosen on the join page of a try, until the player has it. */
  hero?: number;
  /** The address of the replay that this try was started from. Leaving the try leads back there. */
  fromReplay?: string;
  /** The session tries out the map in the editor, and leaving it leads back there. */
  fromEditor?: boolean;
  /** Play has chosen this session, and the player has yet to get in. */
  byPlay?: boolean;
  /** The host has removed the player, so Play must look elsewhere. */
  kicked?: boolean;
  /** The number of the last match whose objective the player has been shown. */
  introduced?: number;
  /** A line of chat that has been typed and not sent. */
  draft?: string;
  /** Whether the chat's field speaks to the team alone. It is kept with the draft, which must not go to all by a reload. */
  toTeam?: boolean;
  /** Lines of chat that were sent and have not been said: they wait their turn, or were refused for this reason. */
  unsaid?: { id: string; text: string; team?: number | true; refusal?: string }[];
  /** What the server had to say of the host's latest files. */
  warnings?: string[];
  sofa?: SofaPlace[];
}

export function loadNotes(code: string): SessionNotes {
  return read<SessionNotes>("sessionStorage", code);
}

export function saveNotes(code: string, changes: SessionNotes): void {
  update("sessionStorage", code, changes);
}

export function loadClass(code: string): HeroClass {
  return loadNotes(code).class ?? loadProfile().class;
}

/** Only a built-in class is carried over to other sessions. */
export function saveClass(code: string, heroClass: HeroClass): void {
  saveNotes(code, { class: heroClass });
  if (HERO_CLASSES.some((builtIn) => builtIn === heroClass)) saveProfile({ class: heroClass });
}
