import { HERO_CLASSES, type HeroClass } from "../../../shared/content/heroes.ts";
import { isBuiltIn } from "../art/looks.ts";
import { syncCookie } from "./cookie.ts";
import { personalStore } from "./identity.ts";
import { read, update } from "./storage.ts";

/** Remembered by the browser. */
export interface Profile {
  name: string;
  class: HeroClass;
  muted: boolean;
  /** Has won a match, and so is ready for better bots. */
  seasoned: boolean;
}

/** Remembered by the tab, for one session. */
export interface Ticket {
  token?: string;
  /** The creator's. Whoever has the role after that is known by their key or their seat, so no other is kept. */
  hostToken?: string;
  /** The player has chosen a name and a class, and need not be asked again. */
  ready?: boolean;
  /** The class chosen for this session, which may be one that only its house rules have. */
  class?: HeroClass;
  /** The session tries out the map in the editor, and leaving it leads back there. */
  fromEditor?: boolean;
  /** Play has chosen this session, and the player has yet to get in. */
  byPlay?: boolean;
  /** The host has removed the player, so Play must look elsewhere. */
  kicked?: boolean;
  /** A line of chat that has been typed and not sent. */
  draft?: string;
  /** Lines of chat that were sent and have not been said: they wait their turn, or were refused for this reason. */
  unsaid?: { id: string; text: string; refusal?: string }[];
  /** What the server had to say of the host's latest files. */
  warnings?: string[];
}

const EPITHETS = ["Bold", "Sly", "Grim", "Merry", "Swift", "Wild", "Old", "Lucky", "Stout", "Keen", "Red", "Wee"];
const BEASTS = ["Fox", "Crow", "Boar", "Newt", "Hare", "Wolf", "Moth", "Stag", "Toad", "Lynx", "Wren", "Pike"];

export function loadProfile(): Profile {
  const { name, class: heroClass, muted, seasoned } = read<Profile>(personalStore(), "profile");
  return {
    name: typeof name === "string" && name ? name : `${anyOf(EPITHETS)} ${anyOf(BEASTS)}`,
    class: HERO_CLASSES.find((known) => known === heroClass) ?? anyOf(HERO_CLASSES),
    muted: muted === true,
    seasoned: seasoned === true,
  };
}

export function saveProfile(changes: Partial<Profile>): void {
  update(personalStore(), "profile", changes);
  void syncCookie();
}

/** The names of the hints that this browser has been shown. */
export function loadHintsGiven(): readonly string[] {
  const { given } = read<{ given: string[] }>("localStorage", "hints");
  return Array.isArray(given) ? given : [];
}

export function saveHintsGiven(given: readonly string[]): void {
  update("localStorage", "hints", { given });
}

export function loadTicket(code: string): Ticket {
  return read<Ticket>("sessionStorage", code);
}

export function saveTicket(code: string, changes: Ticket): void {
  update("sessionStorage", code, changes);
}

export function loadClass(code: string): HeroClass {
  return loadTicket(code).class ?? loadProfile().class;
}

/** Only a built-in class is carried over to other sessions. */
export function saveClass(code: string, heroClass: HeroClass): void {
  saveTicket(code, { class: heroClass });
  if (isBuiltIn(heroClass)) saveProfile({ class: heroClass });
}

/** The text of the map in the editor. It is empty until something has been drawn. */
export function loadDrawing(): string {
  return String(read<{ text: string }>("localStorage", "drawing").text ?? "");
}

export function saveDrawing(text: string): void {
  update("localStorage", "drawing", { text });
}

function anyOf<T>(choices: readonly T[]): T {
  return choices[Math.floor(Math.random() * choices.length)] as T;
}
