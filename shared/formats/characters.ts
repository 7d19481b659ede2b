/** Control characters, and those that turn the direction of writing. */
export const CONTROLS = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/**
 * Counts characters as people do: an emoji, or a letter with its marks, is one. It stops at the limit, because each
 * step of the segmenter takes time in the length of the whole text.
 */
export function hasAtMost(text: string, characters: number): boolean {
  if (text.length <= characters) return true;
  let count = 0;
  for (const _ of new Intl.Segmenter().segment(text)) if (++count > characters) return false;
  return true;
}
