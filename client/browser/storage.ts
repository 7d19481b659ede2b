export type Store = "localStorage" | "sessionStorage";

/** A browser may refuse storage. What it has refused is kept here, for as long as the page is open. */
const unsaved = new Map<string, object>();

export function read<T>(store: Store, key: string): Partial<T> {
  try {
    return { ...(unsaved.get(`${store} ${key}`) ?? JSON.parse(window[store].getItem(`tilefray.${key}`) ?? "{}")) };
  } catch {
    return {};
  }
}

export function update(store: Store, key: string, changes: object): void {
  const value = { ...read(store, key), ...changes };
  try {
    window[store].setItem(`tilefray.${key}`, JSON.stringify(value));
    unsaved.delete(`${store} ${key}`);
  } catch {
    unsaved.set(`${store} ${key}`, value);
  }
}
