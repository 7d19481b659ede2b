import { t } from "../lib/i18n.ts";

/** How a team is shown. It has a shape as well as a colour, so that colour is never the only sign. */
export interface TeamStyle {
  /** The colour's name, in the player's language. */
  readonly name: string;
  colour: string;
  /** An SVG path, in a square of 24 that is centred on the origin. */
  shape: string;
}

/** Red, blue and gold already stand for enemy, friend and you, and triangles for forecasts. */
const TEAM_STYLES: readonly TeamStyle[] = [
  {
    get name() {
      return t({ message: "Orange", context: "team" });
    },
    colour: "#ff8040",
    shape: "M0-11l11 11L0 11-11 0z",
  },
  {
    get name() {
      return t({ message: "Violet", context: "team" });
    },
    colour: "#c49bff",
    shape: "M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0z",
  },
  {
    get name() {
      return t({ message: "Mint", context: "team", comment: "The colour" });
    },
    colour: "#4fe8c0",
    shape: "M-8-8H8V8H-8z",
  },
  {
    get name() {
      return t({ message: "Pink", context: "team" });
    },
    colour: "#ff9ccf",
    shape: "M-4-10h8v6h6v8H4v6h-8V4h-6v-8h6z",
  },
];

/** Teams are numbered from 1. In a match without teams a unit's `team` is its id, so ask only in one with teams. */
export function teamStyle(team: number): TeamStyle | undefined {
  return TEAM_STYLES[team - 1];
}

export function teamName(team: number): string {
  return [t("Orange team"), t("Violet team"), t("Mint team"), t("Pink team")][team - 1] ?? "";
}
