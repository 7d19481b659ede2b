import type { Signal } from "@preact/signals";
import { read, update } from "./storage.ts";

/** A key by its position, and what it was called when it was chosen. */
export interface Key {
  code: string;
  name: string;
}

/** The keys that the player has moved, by their actions. */
export type Rebound = Readonly<Partial<Record<string, Key>>>;

/** How the player has set the controls of this device. */
export interface Controls {
  rebound: Rebound;
  leftHanded: boolean;
}

export function loadControls(): Controls {
  const { rebound, leftHanded } = read<Controls>("localStorage", "controls");
  return { rebound: { ...rebound }, leftHanded: leftHanded === true };
}

export function changeControls(controls: Signal<Controls>, changes: Partial<Controls>): void {
  update("localStorage", "controls", changes);
  controls.value = loadControls();
}
