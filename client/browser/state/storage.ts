export type Store = "localStorage" | "sessionStorage";

const PREFIX = "tilefray.";

/** A browser may refuse storage. What it has refused is kept here, for as long as the page is open. */
const unsaved = new Map<string, object>();

export function read<T>(store: Store, key: string): Partial<T> {
  try {
    return { ...(unsaved.get(`${store} ${key}`) ?? JSON.parse(window[store].getItem(PREFIX + key) ?? "{}")) };
  } catch {
    return {};
  }
}

export function update(store: Store, key: string, changes: object): void {
  const value = { ...read(store, key), ...changes };
  try {
    window[store].setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(`${store} ${key}`);
  } catch {
    unsaved.set(`${store} ${key}`, value);
  }
}

/** Removes all that the page has put in a store, but for the keys that are `spared`. */
export function clear(store: Store, spared: readonly string[] = []): void {
  const goes = (name: string, prefix: string): boolean =>
    name.startsWith(prefix) && !spared.includes(name.slice(prefix.length));
  for (const name of unsaved.keys()) if (goes(name, `${store} `)) unsaved.delete(name);
  try {
    for (const name of Object.keys(window[store])) if (goes(name, PREFIX)) window[store].removeItem(name);
  } catch {
    // A store that is refused holds nothing.
  }
}
