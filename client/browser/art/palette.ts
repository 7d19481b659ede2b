import type { AbilityName } from "../../../shared/content/heroes.ts";
import type { Terrain } from "../../../shared/content/terrain.ts";
import type { Forecast } from "../../../shared/rules/forecast.ts";

// The canvas's colours. styles/theme.css repeats those that the page uses too.

export const INK = "#1d1526";
export const CREAM = "#fff6df";
export const GOLD = "#ffcb47";
export const BLOOD = "#ff5a5f";
export const LEAF = "#6fe07a";
export const SKY = "#8fe3ff";

export const DISPLAY_FONT = '"Germania One", "Nunito Heavy", sans-serif';
export const TEXT_FONT = "Nunito, sans-serif";

/** `lip` is the side of a terrace, seen where the ground drops to a lower terrain. */
export const TERRAIN_COLOURS: Readonly<Record<Terrain, { top: string; lip: string }>> = {
  volcanic: { top: "#58394a", lip: "#3b2435" },
  desert: { top: "#e9c583", lip: "#b98650" },
  land: { top: "#98c45c", lip: "#5f8f42" },
  woods: { top: "#3c8560", lip: "#265a48" },
};

export const ABILITY_COLOURS: Readonly<Record<AbilityName, string>> = {
  execute: "#ffffff",
  slam: "#ffe27a",
  fireblast: "#ff8a3c",
  ignite: "#ffb347",
  backstab: "#ff7d94",
  paralysis: "#b6f25c",
  drain: "#d9a1ff",
  deflect: SKY,
};

/** `bed` is the shade between the blades, and the colour of a thicket on the minimap. */
export const THICKET_COLOURS = { bed: "#12381f", back: "#2f6b26", middle: "#55962c", front: "#8cc63f" } as const;

export const ROCK_COLOURS = { light: "#c3bfd4", top: "#9a95b0", side: "#6f6989", foot: "#4a4462" } as const;

export const FORECAST_COLOURS: Readonly<Record<Forecast, string>> = { win: LEAF, trade: GOLD, lose: BLOOD };
