import type { RoomView } from "../../rules/view.ts";

/** A room with nothing of a dungeon's in it. */
export const BARE_ROOM: Omit<RoomView, "id" | "tiles"> = {
  name: "",
  description: "",
  dark: false,
  exits: {},
  look: null,
  locks: {},
  key: "",
  camp: null,
};
