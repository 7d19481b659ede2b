import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { loadProfile, type Profile, saveProfile } from "../state/profile.ts";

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

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): ComponentChildren {
  return (
    <label class="field">
      <span>Your name</span>
      <input
        required
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
