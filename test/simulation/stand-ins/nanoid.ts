import { current } from "../timeline.ts";

export function customAlphabet(alphabet, usualSize) {
  return (size = usualSize) => Array.from({ length: size }, () => current.timeline.pick(alphabet)).join("");
}

export const nanoid = customAlphabet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 21);
