import { useState } from "preact/hooks";
import { HERO_CLASSES, type HeroClass } from "../../../shared/content/heroes.ts";
import { syncCookie } from "./cookie.ts";
import { personalStore } from "./identity.ts";
import { read, update } from "./storage.ts";

/** What the browser remembers of a player. */
export interface Profile {
  name: string;
  class: HeroClass;
  muted: boolean;
  /** Has won a match, and so is ready for better bots. */
  seasoned: boolean;
}

const EPITHETS = ["Bold", "Sly", "Grim", "Merry", "Swift", "Wild", "Old", "Lucky", "Stout", "Keen", "Red", "Wee"];
const BEASTS = ["Fox", "Crow", "Boar", "Newt", "Hare", "Wolf", "Moth", "Stag", "Toad", "Lynx", "Wren", "Pike"];

export function madeUpName(): string {
  return `${anyOf(EPITHETS)} ${anyOf(BEASTS)}`;
}

export function loadProfile(): Profile {
  const { name, class: heroClass, muted, seasoned } = read<Profile>(personalStore(), "profile");
  return {
    name: typeof name === "string" && name ? name : madeUpName(),
    class: HERO_CLASSES.find((known) => known === heroClass) ?? anyOf(HERO_CLASSES),
    muted: muted === true,
    seasoned: seasoned === true,
  };
}

export function saveProfile(changes: Partial<Profile>): void {
  update(personalStore(), "profile", changes);
  void syncCookie();
}

/** The profile, saved as it is changed. A made-up name is saved at once, so it stays the same from page to page. */
export function useProfile(): [Profile, (changes: Partial<Profile>) => void] {
  const [profile, setProfile] = useState(() => {
    const loaded = loadProfile();
    saveProfile(loaded);
    return loaded;
  });
  const change = (changes: Partial<Profile>): void => {
    saveProfile(changes);
    setProfile((old) => ({ ...old, ...changes }));
  };
  return [profile, change];
}

/** The names of the hints that this browser has been shown. */
export function loadHintsGiven(): readonly string[] {
  const { given } = read<{ given: string[] }>("localStorage", "hints");
  return Array.isArray(given) ? given : [];
}

export function saveHintsGiven(given: readonly string[]): void {
  update("localStorage", "hints", { given });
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
