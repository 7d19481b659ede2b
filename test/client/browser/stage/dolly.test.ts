import { expect, test } from "vitest";
import { TILE } from "../../../../client/browser/stage/brush.ts";
import { Dolly } from "../../../../client/browser/stage/dolly.ts";

const east = (tiles) => ({ x: tiles * TILE, y: 0 });

test("the camera glides across 30 tiles by less than one a frame, starts softly, and comes to rest", () => {
  const dolly = new Dolly(east(0));
  const strides = Array.from({ length: 180 }, () => {
    const from = dolly.point.x;
    dolly.glide(east(30), 16);
    return (dolly.point.x - from) / TILE;
  });
  expect(strides[0]).toBeLessThan(0.2);
  expect(Math.max(...strides)).toBeLessThan(1);
  expect(dolly.point.x / TILE).toBeCloseTo(30, 1);
  expect(dolly.busy).toBe(false);
});

test("a single step of the action does not move it", () => {
  const dolly = new Dolly(east(0));
  dolly.glide(east(1), 16);
  expect(dolly).toMatchObject({ point: east(0), busy: false });
});

test("with reduced motion it cuts, only when the action has gone far, and not in quick succession", () => {
  const dolly = new Dolly(east(0));
  const shownAfter = (tiles, now) => {
    dolly.cut(east(tiles), now);
    return dolly.point.x / TILE;
  };
  expect([shownAfter(3, 0), shownAfter(9, 100), shownAfter(20, 2000), shownAfter(20, 2600)]).toEqual([0, 9, 9, 20]);
});
