// All that the stage needs to draw a dungeon. It fetches this only for one.

export { drawFixtures, drawSigns } from "./fixtures.ts";
export { terrainOf } from "./floors.ts";
export { paintRoom } from "./room-picture.ts";
