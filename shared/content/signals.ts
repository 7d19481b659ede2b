/** What a player can put on the map for their team. */
export const SIGNAL_NAMES = ["here", "danger", "help", "on-my-way"] as const;
export type SignalName = (typeof SIGNAL_NAMES)[number];

/** What a hero can show to everybody. */
export const EMOTE_NAMES = ["cheer", "laugh", "thanks", "oops"] as const;
export type EmoteName = (typeof EMOTE_NAMES)[number];

export function isSignal(name: string): name is SignalName {
  return SIGNAL_NAMES.some((signal) => signal === name);
}
