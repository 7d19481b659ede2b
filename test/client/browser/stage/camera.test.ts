import fc from "fast-check";
import { expect, test } from "vitest";
import { centreOf } from "../../../../client/browser/stage/brush.ts";
import { aimCamera, isInShot, tileUnder, toScreen } from "../../../../client/browser/stage/camera.ts";

const side = fc.integer({ min: 1, max: 120 });
const screens = fc.record({ width: fc.integer({ min: 300, max: 2500 }), height: fc.integer({ min: 280, max: 1400 }) });
const places = fc
  .tuple(side, side)
  .chain(([rows, cols]) =>
    fc.record({ tiles: fc.constant(Array(rows).fill("L".repeat(cols))), row: fc.nat(rows - 1), col: fc.nat(cols - 1) }),
  );

test("a player always has their hero in shot, on tiles of at least 32 px, and a click finds the tile under it", () => {
  fc.assert(
    fc.property(screens, places, (screen, { tiles, ...hero }) => {
      const camera = aimCamera(screen, tiles, "playable", centreOf(hero));
      expect(camera.tilePx).toBeGreaterThanOrEqual(32);
      expect(isInShot(camera, centreOf(hero), -0.5)).toBe(true);
      expect(tileUnder(camera, toScreen(camera, centreOf(hero)))).toEqual(hero);
    }),
  );
});

test("the whole map fits any screen", () => {
  fc.assert(
    fc.property(screens, places, (screen, { tiles, ...tile }) => {
      expect(isInShot(aimCamera(screen, tiles, "whole", undefined), centreOf(tile), -0.5)).toBe(true);
    }),
  );
});
