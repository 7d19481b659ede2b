import { nameFault } from "../../shared/formats/names.ts";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** As 4:05, rounded up to a whole second. */
export function clockTime(ticks: number, tickRate: number): string {
  const seconds = Math.max(0, Math.ceil(ticks / tickRate));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function timeAgo(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${counted(Math.floor(minutes / 1440), "day")} ago`;
}

/** What to tell somebody whose name the server would refuse. */
export function nameProblem(typed: string): string | null {
  const fault = nameFault(typed.trim());
  return fault && `A name ${fault}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
